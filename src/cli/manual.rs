//! The manual page and the completion scripts, made from the same grammar as `--help`.
//!
//! Both are rendered into memory, because their generators panic if a write fails.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::ui::tr;

/// The script that teaches a shell to complete flota's commands and flags.
pub fn completions(mut grammar: Command, shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar, "flota", &mut script);
    script
}

/// One page in roff, with a section for each command.
pub fn page(grammar: Command) -> io::Result<Vec<u8>> {
    let man = Man::new(grammar.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in grammar.get_subcommands() {
        write_section(command, "flota", &mut page)?;
    }
    writeln!(page, ".SH \"{}\"\n.nf\n{}\n.fi", tr!("man-exit"), tr!("man-exit-codes"))?;
    Ok(page)
}

/// Writes a command's purpose, own options and examples, and then those of the commands below it.
fn write_section(command: &Command, parent: &str, page: &mut Vec<u8>) -> io::Result<()> {
    if command.get_name() == "help" {
        return Ok(());
    }
    let name = format!("{parent} {}", command.get_name());
    let about = command.get_about().unwrap_or_default();
    writeln!(page, ".SH \"{}\"\n{about}.", name.to_uppercase())?;
    write_own_options(command, page)?;
    let examples = command.get_after_help().unwrap_or_default().to_string();
    writeln!(page, ".PP\n.nf\n{}\n.fi", examples.trim_end().replace('-', "\\-"))?;
    for below in command.get_subcommands() {
        write_section(below, &name, page)?;
    }
    Ok(())
}

/// Writes a command's options, without the general ones and without a heading of their own.
fn write_own_options(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let general = tr!("help-global");
    let own = command.get_arguments().filter(|arg| arg.get_help_heading() != Some(&general));
    let man = Man::new(Command::new("flota").disable_help_flag(true).args(own.cloned()));
    let mut options = Vec::new();
    man.render_options_section(&mut options)?;
    for line in String::from_utf8_lossy(&options).lines() {
        if !line.starts_with(".SH") {
            writeln!(page, "{line}")?;
        }
    }
    Ok(())
}
