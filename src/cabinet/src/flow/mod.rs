//! How one screen leads to another.

pub mod agreeing;
pub mod asking;
pub mod consenting;
pub mod documents;
pub mod fetching;
pub mod hall_traffic;
pub mod intents;
pub mod loading;
pub mod naming;
pub mod opening;
pub mod own_tab;
pub mod playing;
pub mod posting;
pub mod practice;
pub mod rebinding;
pub mod requests;
pub mod screens;
pub mod sharing;
pub mod shelves;
pub mod signing;
pub mod starting;
pub mod submitting;
pub mod titles;
pub mod transfers;
pub mod trying;
pub mod watching;
