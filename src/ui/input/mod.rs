//! What a person types: the words, and the questions that they answer.

pub mod dialogue;
mod question;
pub mod words;

pub use question::{Question, Refusal, Reply, Subject};
