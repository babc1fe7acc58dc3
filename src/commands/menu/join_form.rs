//! The form that asks where a friend is hosting.

use crate::commands::network::{self, JoinOptions, PlayerFlags};
use crate::ui::tr;
use crate::ui::tui::screens::form::{Field, Form};

/// The index of the field for the address.
const ADDRESS: usize = 0;
/// The index of the field for the code.
const CODE: usize = 1;

/// The two things that the host's screen shows.
pub struct JoinForm {
    /// The address that the form starts with.
    pub address: String,
}

impl Form for JoinForm {
    type Value = JoinOptions;

    /// The title is the menu's entry.
    fn title(&self) -> String {
        tr!("title-join")
    }

    /// The button connects to the host.
    fn action(&self) -> String {
        tr!("button-join")
    }

    /// The code always starts empty.
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::text(tr!("field-address"), self.address.clone()),
            Field::text(tr!("field-code"), String::new()),
        ]
    }

    /// Neither has a default.
    fn is_required(&self, _index: usize) -> bool {
        true
    }

    /// Each says where on the friend's screen it is found.
    fn describe(&self, index: usize, _fields: &[Field]) -> String {
        if index == ADDRESS { tr!("field-address-is") } else { tr!("field-code-is") }
    }

    /// The form asks for no name, so the player joins under the saved one.
    fn read(&self, fields: &[Field]) -> Result<JoinOptions, String> {
        Ok(JoinOptions {
            address: network::read_address(fields[ADDRESS].shown())?,
            code: network::read_code(fields[CODE].shown())?,
            player: PlayerFlags::default(),
        })
    }
}
