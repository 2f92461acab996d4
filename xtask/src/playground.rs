//! Builds the playground and the practice page. Each is one HTML file that holds its styles, its scripts
//! and its module.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{self, Result, cargo, files, root, run, target};
use crate::wasm;

/// Writes both pages, and returns the playground's path.
pub(crate) fn build() -> Result<PathBuf> {
    let shared = elements("player", &root().join("crates/pictures/player"))?
        + &elements("playground", &root().join("crates/playground/page"))?;
    let template = read(&root().join("crates/playground/page/index.html"))?;
    let page = assemble(&template, &(shared.clone() + &engine("")?), 6_000_000)?;
    let path = write("index.html", &page)?;

    // Python's files come last, so that the page can start before they have arrived.
    let sources = root().join("crates/playground/practice");
    let (mut early, mut late) = (shared + &elements("practice", &sources)?, String::new());
    for (name, text) in packages(&sources)? {
        *if name.ends_with(".gz") { &mut late } else { &mut early } += &element(&name, &text)?;
    }
    let template = read(&sources.join("index.html"))?.replace("<!-- PYTHON -->", &late);
    write("practice.html", &assemble(&template, &(early + &engine("practice")?), 16_000_000)?)?;
    Ok(path)
}

fn write(name: &str, page: &str) -> Result<PathBuf> {
    let path = target().join("playground").join(name);
    fs::create_dir_all(target().join("playground"))?;
    fs::write(&path, page)?;
    println!("{}: {:.2} MB", path.display(), page.len() as f64 / 1e6);
    Ok(path)
}

/// The files of Pyodide and of the editor, by name. npm checks each package against the lock's hash.
fn packages(sources: &Path) -> Result<BTreeMap<String, String>> {
    let folder = target().join("practice");
    fs::create_dir_all(&folder)?;
    for name in ["package.json", "package-lock.json"] {
        fs::copy(sources.join(name), folder.join(name))?;
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let install = ["ci", "--silent", "--ignore-scripts", "--prefer-offline", "--no-audit"];
    run(Command::new(npm).args(install).current_dir(&folder)).map_err(|error| {
        format!("{error}\nThe playground is built, but the practice page needs npm.")
    })?;
    let listed = shell::read(Command::new("node").arg(sources.join("bundle.mjs")).arg(folder))?;
    Ok(serde_json::from_str(&listed)?)
}

fn engine(features: &str) -> Result<String> {
    let folder = module(features)?;
    Ok(element("glue.js", &read(&folder.join("playground.js"))?)?
        + &element("engine.wasm.gz", &read(&folder.join("playground.base64"))?)?)
}

/// Builds the module. Returns the folder with `playground.base64` and `playground.js`.
pub(crate) fn module(features: &str) -> Result<PathBuf> {
    // Asking for a cdylib here, and not in the manifest, spares every native build from linking one.
    let words = "rustc --package backtrack-playground --lib --crate-type cdylib --profile";
    // A profile for each page keeps one build from replacing the other.
    let profile = if features.is_empty() { "playground" } else { features };
    let builds = wasm::compile(cargo(root(), words).args([
        profile,
        "--no-default-features",
        "--features",
        features,
    ]))?;
    let (module, folder) =
        (builds.join(profile).join("playground.wasm"), target().join("wasm/inline").join(profile));
    // The glue takes seconds, which a change to the page alone need not wait for.
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&folder.join("playground.base64")) <= changed(&module) {
        wasm::write_glue("inline", &module, &folder)?;
    }
    Ok(folder)
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// A folder's style sheets and scripts, in the order of their names, which start with `prefix`.
fn elements(prefix: &str, folder: &Path) -> Result<String> {
    let mut paths = files(folder)?;
    paths.retain(|path| {
        path.extension().is_some_and(|ending| ["css", "js", "py"].map(OsStr::new).contains(&ending))
    });
    paths.sort();
    let named = |path: &PathBuf| {
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        element(&format!("{prefix}/{name}"), &read(path)?)
    };
    paths.iter().map(named).collect()
}

/// A file as `player/loader.js` expects it. Refuses text that would end its element early or,
/// after `<!--`, could keep it from ending.
fn element(name: &str, text: &str) -> Result<String> {
    let lower = text.to_ascii_lowercase();
    match ["</script", "<!--"].into_iter().find(|mark| lower.contains(mark)) {
        Some(mark) => Err(format!("{name} holds `{mark}`, which cannot stand in a page").into()),
        None => Ok(format!("<script type=\"text/plain\" id=\"{name}\">{text}</script>\n")),
    }
}

fn assemble(template: &str, held: &str, most_bytes: usize) -> Result<String> {
    let loader = read(&root().join("crates/pictures/player/loader.js"))?;
    let page = template.replace("<!-- FILES -->", &format!("{held}<script>\n{loader}</script>"));
    let refusal = || format!("the page has {} bytes; it must be under {most_bytes}", page.len());
    if page.len() < most_bytes { Ok(page) } else { Err(refusal().into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_gives_its_styles_and_scripts_by_name() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("c")).unwrap();
        for name in ["b.css", "c/d.js", "a.css", "index.html"] {
            fs::write(folder.path().join(name), name).unwrap();
        }
        let expected =
            ["a.css", "b.css", "c/d.js"].map(|name| element(&format!("page/{name}"), name));
        assert_eq!(elements("page", folder.path()).unwrap(), expected.map(Result::unwrap).concat());
    }

    #[test]
    fn a_page_that_would_not_work_is_refused() {
        for (outcome, cause) in [
            (element("a.js", "'</SCRIPT >'"), "a.js holds `</script`"),
            (element("a.js", "'<!--<script>'"), "a.js holds `<!--`"),
            (assemble("<!-- FILES -->", &" ".repeat(9000), 9000), "must be under"),
        ] {
            assert!(outcome.unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}
