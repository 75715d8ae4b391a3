//! The macro with which the handlers are written.

/// Takes what reads as a `match` on an instruction. The patterns and guards are tested once, at
/// linking; the arms run with the cursor that is named.
///
/// It makes `handler`, a function from an instruction to its handler, and `handled!()`, a pattern
/// for the instructions that are sure to get one.
macro_rules! handlers {
    (|$cursor:ident| match $op:ident { $($arms:tt)* }) => {
        handlers!(@arms $cursor $op [] $($arms)*);
    };

    // These two bring each arm to one form, whether it ends in a block or in a comma.
    (@arms $cursor:ident $op:ident [$($done:tt)*]
        Op::$name:ident $({ $($fields:tt)* })? $(if $guard:expr)? => { $($body:tt)* } $($rest:tt)*
    ) => {
        handlers!(@arms $cursor $op
            [$($done)* ($name [$($($fields)*)?] [$($guard)?] ({ $($body)* }))] $($rest)*);
    };
    (@arms $cursor:ident $op:ident [$($done:tt)*]
        Op::$name:ident $({ $($fields:tt)* })? $(if $guard:expr)? => $body:expr, $($rest:tt)*
    ) => {
        handlers!(@arms $cursor $op
            [$($done)* ($name [$($($fields)*)?] [$($guard)?] $body)] $($rest)*);
    };

    (@arms $cursor:ident $op:ident
        [$(($name:ident [$($fields:tt)*] [$($guard:expr)?] $body:expr))*]
    ) => {
        #[allow(unsafe_code, unused_mut, unused_variables, unused_parens, non_snake_case)]
        pub(super) fn handler($op: &Op) -> Option<$crate::run::cursor::Handler> {
            $(if let Op::$name { $($fields)* } = *$op $(&& $guard)? {
                #[warn(unused_variables)]
                unsafe fn $name(
                    at: *const $crate::run::cursor::Instruction,
                    regs: *mut $crate::run::cursor::Registers,
                    machine: &mut $crate::run::Machine,
                    rules: &$crate::run::Rules,
                ) -> $crate::run::cursor::Exit {
                    // SAFETY: only a cursor calls a handler, with its own pointers.
                    let mut $cursor =
                        unsafe { $crate::run::cursor::Cursor::from_raw(at, regs, machine, rules) };
                    let Op::$name { $($fields)* } = *$cursor.op() else {
                        // SAFETY: it was linked to an instruction that matches, and neither changes.
                        unsafe { std::hint::unreachable_unchecked() }
                    };
                    $body
                }
                return Some($name);
            })*
            None
        }

        // Nothing asks about the plain mode's handlers.
        #[allow(unused_macros)]
        macro_rules! handled {
            () => {
                $($crate::run::cursor::handlers!(@sure $name [$($fields)*] [$($guard)?]))|*
            };
        }
        #[allow(unused_imports)]
        pub(super) use handled;
    };

    // An arm that has a guard or fixes a field is not sure to match. It gives `Jump`, which is
    // handled anyway.
    (@sure $name:ident [] []) => { Op::$name { .. } };
    (@sure $name:ident [$($fields:tt)*] [$guard:expr]) => { Op::Jump { .. } };
    (@sure $name:ident [: $($rest:tt)*] []) => { Op::Jump { .. } };
    (@sure $name:ident [$first:tt $($rest:tt)*] []) => {
        $crate::run::cursor::handlers!(@sure $name [$($rest)*] [])
    };
}
pub(in crate::run) use handlers;
