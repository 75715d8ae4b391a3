//! The gallery's packs are built in, so an edit to one must rebuild the program.

fn main() {
    // A package has them by way of the link, which a clone on Windows may lack.
    let has_link = std::path::Path::new("gallery").is_dir();
    let gallery = if has_link { "gallery" } else { "../../examples/gallery" };
    println!("cargo::rustc-env=GALLERY={gallery}");
    println!("cargo::rerun-if-changed={gallery}");
}
