//! The calling convention between an engine and `web/src/core/runner.ts`.
//!
//! A module exports `reserve(length)`, which gives the place to write a request, and `call()`,
//! which gives the place of the reply: JSON, ended by a zero byte. A request is a function's name
//! and then its arguments, as [`request`] describes. The reply is `[null, value]`, or the name of
//! an error and its message.

pub mod grid;
pub mod reply;
pub mod request;
pub mod words;

use std::cell::RefCell;

use crate::{Error, Result};
pub use reply::Reply;
pub use request::{Argument, Request};

thread_local! {
    /// Holds the request, and then the reply.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Defines a module's functions, each of which returns a [`Result`] of a [`Reply`].
#[macro_export]
macro_rules! exports {
    ($($(#[$note:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) -> $output:ty $body:block)*) => {
        $($(#[$note])* fn $name($($arg: $type),*) -> $output $body)*

        // Rust counts an exported name as unsafe, since two could clash. Other targets export
        // nothing, so a crate that holds two engines can be checked with all its features.
        #[allow(unsafe_code, dead_code)]
        const _: () = {
            #[cfg_attr(target_family = "wasm", unsafe(export_name = "reserve"))]
            extern "C" fn reserve_request(length: usize) -> *mut u8 {
                $crate::wasm::reserve(length)
            }

            #[cfg_attr(target_family = "wasm", unsafe(export_name = "call"))]
            extern "C" fn answer_request() -> *const u8 {
                $crate::wasm::answer(|request, json| {
                    match request.next::<&str>()? {
                        $(stringify!($name) => {
                            $(let $arg = request.next()?;)*
                            request.end()?;
                            $crate::wasm::Reply::write(&$name($($arg),*)?, json);
                        })*
                        _ => return Err($crate::wasm::request::malformed()),
                    }
                    Ok(())
                })
            }
        };
    };
}

/// Makes room for a request.
pub fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Replaces the request with its reply.
pub fn answer(run: fn(&mut Request, &mut Vec<u8>) -> Result<()>) -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        let mut json = b"[null,".to_vec();
        match run(&mut Request::new(buffer), &mut json) {
            Ok(()) => json.push(b']'),
            Err(error) => {
                json.clear();
                (class(&error), error.to_string()).write(&mut json);
            }
        }
        json.push(0);
        *buffer = json;
        buffer.as_ptr()
    })
}

fn class(error: &Error) -> &'static str {
    match error {
        Error::InvalidPuzzle(_) => "InvalidPuzzle",
        Error::IllegalMove(_) => "IllegalMove",
        Error::Unsupported(_) => "Unsupported",
        Error::NoSolution => "NoSolution",
        Error::MultipleSolutions => "MultipleSolutions",
        Error::BudgetExceeded(_) => "BudgetExceeded",
        Error::Interrupted => "PuzzleError",
    }
}
