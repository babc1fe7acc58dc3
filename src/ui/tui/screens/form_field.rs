//! One field of a form: a choice, a number or a text, and the keys that change it.

use std::ops::RangeInclusive;

use crate::game::Direction;
use crate::ui::tui::Input;
use crate::ui::tui::widgets::text_field::TextField;

/// One line of a form.
pub struct Field {
    pub label: String,
    value: Value,
}

/// What a field holds.
enum Value {
    /// One of a list, which the arrows go round.
    Choice { options: Vec<String>, chosen: usize },
    /// Typed text. With a range it is a number, which the arrows change too.
    Text { field: TextField, range: Option<RangeInclusive<usize>> },
}

impl Field {
    /// A field that holds one of some options.
    pub fn choice(label: String, options: Vec<String>, chosen: usize) -> Self {
        Self { label, value: Value::Choice { options, chosen } }
    }

    /// A field that holds any text.
    pub fn text(label: String, text: String) -> Self {
        Self { label, value: Value::Text { field: TextField::new(text), range: None } }
    }

    /// A field for a number, which the arrows keep in a range.
    pub fn number(label: String, number: usize, range: RangeInclusive<usize>) -> Self {
        let field = TextField::new(number.to_string());
        Self { label, value: Value::Text { field, range: Some(range) } }
    }

    /// The index of the option that is chosen, or 0 in a field of text.
    pub fn chosen(&self) -> usize {
        match self.value {
            Value::Choice { chosen, .. } => chosen,
            Value::Text { .. } => 0,
        }
    }

    /// What the field shows.
    pub fn shown(&self) -> &str {
        match &self.value {
            Value::Choice { options, chosen } => &options[*chosen],
            Value::Text { field, .. } => field.text(),
        }
    }

    /// The text and its caret, unless the arrows change this field's value.
    pub(super) fn free_text(&self) -> Option<&TextField> {
        match &self.value {
            Value::Text { field, range: None } => Some(field),
            _ => None,
        }
    }

    /// Whether the arrows change the value, and not just the place in its text.
    pub(super) fn has_steps(&self) -> bool {
        self.free_text().is_none()
    }

    /// Goes to the next value, or to the one before.
    fn step(&mut self, is_forward: bool) {
        match &mut self.value {
            Value::Choice { options, chosen } => {
                let by = if is_forward { 1 } else { options.len() - 1 };
                *chosen = (*chosen + by) % options.len();
            }
            Value::Text { field, range: Some(range) } => {
                let now: usize = field.text().trim().parse().unwrap_or(*range.start());
                let next = if is_forward { now.saturating_add(1) } else { now.saturating_sub(1) };
                *field = TextField::new(next.clamp(*range.start(), *range.end()).to_string());
            }
            Value::Text { range: None, .. } => {}
        }
    }

    /// Goes to the next option that starts with a letter, if one does.
    fn choose_by_initial(&mut self, input: &Input) {
        let Value::Choice { options, chosen } = &mut self.value else { return };
        let Some(letter) = input.letter() else { return };
        let mut later = (1..=options.len()).map(|step| (*chosen + step) % options.len());
        if let Some(index) = later.find(|&index| options[index].to_lowercase().starts_with(letter))
        {
            *chosen = index;
        }
    }

    /// Acts on a key that is meant for this field.
    pub(super) fn edit(&mut self, input: &Input, replaces: bool) {
        match input {
            Input::Arrow(Direction::Left) if self.has_steps() => self.step(false),
            Input::Arrow(Direction::Right) | Input::Char(' ') if self.has_steps() => {
                self.step(true)
            }
            _ => {
                let Value::Text { field, .. } = &mut self.value else {
                    return self.choose_by_initial(input);
                };
                if replaces
                    && matches!(input, Input::Char(_) | Input::PastedLine(_) | Input::PastedText(_))
                {
                    field.take();
                }
                field.edit(input);
            }
        }
    }
}
