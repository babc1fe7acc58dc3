//! The manual page and the completion scripts, made from the same grammar as `--help`.
//!
//! Both are rendered into memory, because their generators panic if a write fails.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::ui::tr;

/// A completion script.
pub fn completions(mut grammar: Command, shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar, "flota", &mut script);
    script
}

/// One page in roff, with a section for each command.
pub fn page(grammar: Command) -> io::Result<Vec<u8>> {
    let (mut page, man) = (Vec::new(), Man::new(grammar.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    grammar.get_subcommands().try_for_each(|command| section(command, "flota", &mut page))?;
    writeln!(page, ".SH \"{}\"\n.nf\n{}\n.fi", tr!("man-exit"), tr!("man-exit-codes"))?;
    Ok(page)
}

/// A command's purpose, own options and examples, then those of the commands below it.
fn section(command: &Command, parent: &str, page: &mut Vec<u8>) -> io::Result<()> {
    if command.get_name() == "help" {
        return Ok(());
    }
    let name = format!("{parent} {}", command.get_name());
    let general = tr!("help-global");
    let own = command.get_arguments().filter(|arg| arg.get_help_heading() != Some(&general));
    let man = Man::new(Command::new("flota").disable_help_flag(true).args(own.cloned()));
    let mut options = Vec::new();
    man.render_options_section(&mut options)?;
    writeln!(
        page,
        ".SH \"{}\"\n{}.",
        name.to_uppercase(),
        command.get_about().unwrap_or_default()
    )?;
    for line in String::from_utf8_lossy(&options).lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(page, "{line}")?;
    }
    let examples = command.get_after_help().unwrap_or_default().to_string();
    writeln!(page, ".PP\n.nf\n{}\n.fi", examples.trim_end().replace('-', "\\-"))?;
    command.get_subcommands().try_for_each(|below| section(below, &name, page))
}
