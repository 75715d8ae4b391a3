//! Compiles `src/boundary.cpp`, with the compiler that builds Luau.

fn main() {
    println!("cargo::rerun-if-changed=src/boundary.cpp");
    let mut build = cc::Build::new();
    // It is on the path of every step of a script, so it is optimized in any profile.
    build.cpp(true).std("c++17").opt_level(2).file("src/boundary.cpp");
    if build.get_compiler().is_like_msvc() {
        // Not the usual /EHsc, which assumes that `extern "C"` functions never throw.
        build.flag("/EHs");
    } else if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "emscripten") {
        // As Luau is built there.
        build.flag("-fexceptions").flag("-fwasm-exceptions");
    }
    build.compile("onplay_boundary");
}
