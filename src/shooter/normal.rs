//! The `normal` level: the habits, and the short memory, of a casual player.

use super::{Aim, Why, draw};
use crate::game::{Answer, Cell, CellSet, Direction, TargetGrid};
use crate::seed::Random;

/// The sonar readings that it keeps in mind.
const MEMORY: usize = 3;

/// Follows up a clue if it has one, and otherwise fires anywhere that it has not ruled out.
pub fn aim(chart: &TargetGrid, random: &mut Random) -> Option<Aim> {
    let (open, followed) = if chart.rules().tells_distance() {
        let open = not_recently_emptied(chart);
        (open, follow_reading(chart, open, random))
    } else {
        let open = not_emptied_by_touch(chart);
        (open, follow_hits(chart, open, random))
    };
    followed.or_else(|| draw(open, random, |among| Why::Anywhere { among }))
}

/// The unfired cells, less those that the last few readings showed to be empty.
fn not_recently_emptied(chart: &TargetGrid) -> CellSet {
    let emptied = |&(centre, answer): &(Cell, Answer)| {
        Some(CellSet::disc(chart.rules().size(), centre, answer.empty_radius()?))
    };
    let discs = chart.shots().iter().rev().filter_map(emptied).take(MEMORY);
    discs.fold(chart.unfired(), |open, disc| open - disc)
}

/// A cell on the ring of the last shot, if that was a reading.
fn follow_reading(chart: &TargetGrid, open: CellSet, random: &mut Random) -> Option<Aim> {
    let &(centre, Answer::Near(distance)) = chart.shots().last()? else { return None };
    let ring = CellSet::ring(chart.rules().size(), centre, distance);
    draw(ring & open, random, |among| Why::OnRing { centre, distance, among })
}

/// The unfired cells, less those where a ship would touch one that is sunk or hit.
fn not_emptied_by_touch(chart: &TargetGrid) -> CellSet {
    let mut open = chart.uncleared();
    if chart.rules().margin() > 0 {
        for hit in chart.open_hits().iter() {
            let ring = CellSet::ring(chart.rules().size(), hit, 2).iter();
            open = open - ring.filter(|cell| cell.row().abs_diff(hit.row()) == 1).collect();
        }
    }
    open
}

/// A cell that extends a line of hits, or else one beside a hit.
fn follow_hits(chart: &TargetGrid, open: CellSet, random: &mut Random) -> Option<Aim> {
    let (size, hits) = (chart.rules().size(), chart.open_hits());
    let (mut beside, mut along) = (CellSet::default(), CellSet::default());
    for (hit, way) in hits.iter().flat_map(|hit| Direction::ALL.map(|way| (hit, way))) {
        let Some(next) = size.walk(hit, way, 1) else { continue };
        beside.insert(next);
        if size.walk(hit, way.opposite(), 1).is_some_and(|behind| hits.contains(behind)) {
            along.insert(next);
        }
    }
    draw(along & open, random, |among| Why::AlongLine { among })
        .or_else(|| draw(beside & open, random, |among| Why::BesideHit { among }))
}
