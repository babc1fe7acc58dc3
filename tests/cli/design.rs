//! The shape of the source itself.

use std::path::Path;

/// Each module of `main.rs` uses only those that are listed after it.
#[test]
fn imports_run_one_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let main = std::fs::read_to_string(source.join("main.rs")).unwrap();
    let rooms: Vec<&str> =
        main.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    for (index, room) in rooms.iter().enumerate().take_while(|(_, room)| **room != "fuzz") {
        let mut paths = vec![source.join(room), source.join(format!("{room}.rs"))];
        while let Some(path) = paths.pop() {
            paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            let code = std::fs::read_to_string(&path).unwrap_or_default();
            for above in &rooms[..index] {
                assert!(
                    !code.contains(&format!("crate::{above}::")),
                    "{} uses {above}",
                    path.display()
                );
            }
        }
    }
}
