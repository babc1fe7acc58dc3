//! Draws every screen at several sizes.
