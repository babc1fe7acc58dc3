//! What a person types: the words, and the questions that they answer.

pub mod dialogue;
pub mod words;
