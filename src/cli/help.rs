//! Gives every command and flag its help, from the catalogue of the language being spoken.
//!
//! `config set` is described by `about-config-set` and `example-config-set`. Its `--size` is
//! described by `flag-config-set-size`, or failing that by `flag-size`.

use clap::{Arg, Command};

use super::globals;
use crate::ui::i18n::lookup;
use crate::ui::tr;

/// Describes the whole tree, including the help flags and commands that clap adds to it.
pub fn describe(command: Command) -> Command {
    let mut command = lenient(command);
    command.build();
    describe_at(command, "")
}

/// Lets values be in any letter case, and lets `-1` reach the reader that can say what is wrong with it.
fn lenient(command: Command) -> Command {
    let relax = |arg: Arg| {
        let takes_value = arg.get_action().takes_values();
        arg.ignore_case(takes_value).allow_negative_numbers(takes_value)
    };
    command.mut_args(relax).mut_subcommands(lenient)
}

/// Describes one command, whose keys end in `path`, and those below it.
fn describe_at(command: Command, path: &str) -> Command {
    let bold = anstyle::Style::new().bold().underline();
    let heading = |text: String| format!("{bold}{text}:{bold:#}");
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        heading(tr!("help-usage"))
    );
    let examples = lookup(&format!("example{path}")).map(|examples| {
        format!("{}\n{}", heading(tr!("help-examples")), textwrap::indent(&examples, "  "))
    });
    let is_help = command.get_name() == "help";
    let command = command
        .about(
            lookup(if is_help { "about-help".into() } else { format!("about{path}") }.as_str())
                .unwrap_or_default(),
        )
        .long_about(None)
        .help_template(template)
        .subcommand_help_heading(tr!("help-commands"))
        .mut_args(|arg| describe_arg(arg, path))
        .mut_subcommands(|sub| {
            let path = format!("{}-{}", path.trim_end_matches("-help"), sub.get_name());
            describe_at(sub, &path)
        });
    examples.into_iter().fold(command, Command::after_help)
}

/// Describes one flag or argument, with the values that it takes.
fn describe_arg(arg: Arg, path: &str) -> Arg {
    let id = arg.get_id().as_str();
    let own = lookup(&format!("flag{path}-{id}"));
    let is_global =
        own.is_none() && (globals::NAMES.contains(&id) || matches!(id, "help" | "version"));
    let mut help = own.or_else(|| lookup(&format!("flag-{id}"))).unwrap_or_default();
    let takes_value = arg.get_action().takes_values();
    let values: Vec<String> =
        arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
    if takes_value && !values.is_empty() {
        help = format!("{help} [{}]", values.join(", "));
    }
    let heading = match arg.is_positional() {
        true => tr!("help-arguments"),
        false if is_global => tr!("help-global"),
        false => tr!("help-options"),
    };
    arg.help(help).long_help(None).hide_possible_values(takes_value).help_heading(heading)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks one command and those below it.
    fn check(command: &Command) {
        let name = command.get_name();
        assert!(command.get_about().is_some_and(|about| !about.to_string().is_empty()), "{name}");
        assert!(
            command.get_after_help().is_some_and(|text| text.to_string().contains("flota ")),
            "{name}"
        );
        for arg in command.get_arguments() {
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            assert!(help.starts_with(char::is_alphabetic), "{name} {}", arg.get_id());
        }
        command.get_subcommands().filter(|sub| sub.get_name() != "help").for_each(check);
    }

    /// These keys are looked up at run time, where the compiler cannot check them.
    #[test]
    fn every_command_has_help_and_an_example() {
        crate::ui::i18n::speak(crate::store::Lang::En);
        check(&crate::cli::grammar());
    }
}
