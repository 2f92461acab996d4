//! Opens the step-through pages in headless Chromium.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::shell::{Result, backtrack, read};

/// Each page by the name that `steps.js` knows it under.
const PAGES: [(&str, &str); 10] = [
    ("hanoi", "hanoi explain --example"),
    ("permutation", "permutation explain --example"),
    ("combination", "combination explain --example"),
    ("boggle", "boggle explain --example"),
    ("making", "boggle explain --size 2x2 -w cat -w acts"),
    ("picnic", "picnic explain --example"),
    ("board-cover", "board-cover explain --example"),
    ("clock-sync", "clock-sync explain --clocks 12,12,12,9,9,9,12,12,12,9,12,12,12,9,12,12"),
    ("markup", "permutation explain </script><b>x</b> <!--"),
    ("long", "board-cover explain --example --limit 10000"),
];

pub(crate) fn check(screenshots: Option<&Path>) -> Result {
    let binary = backtrack()?;
    for (name, arguments) in PAGES {
        let script =
            format!("<script>{}\nreport({name:?});</script>", include_str!("../browser/steps.js"));
        let dom = open(&binary, arguments, &script, &["--dump-dom".to_owned()])?;
        let verdict = dom.split("data-verdict=\"").nth(1).and_then(|rest| rest.split('"').next());
        if verdict != Some("passed") {
            return Err(format!(
                "the {name} page: {}",
                verdict.unwrap_or("its script did not finish")
            )
            .into());
        }
        println!("{name}: ok");
        if let Some(folder) = screenshots {
            fs::create_dir_all(folder)?;
            screenshot(&binary, arguments, 11, (1100, 640), &folder.join(format!("{name}.png")))?;
        }
    }
    println!("{} passed, 0 failed", PAGES.len());
    Ok(())
}

pub(crate) fn screenshot(
    binary: &Path,
    arguments: &str,
    step: usize,
    (width, height): (u32, u32),
    file: &Path,
) -> Result {
    let flags = [
        format!("--screenshot={}", std::path::absolute(file)?.display()),
        format!("--window-size={width},{height}"),
    ];
    open(binary, arguments, &format!("<script>goTo({step});</script>"), &flags).map(drop)
}

/// Writes a page with the command, adds a script at its end, and gives it to the browser.
fn open(binary: &Path, arguments: &str, script: &str, flags: &[String]) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let page = folder.path().join("page.html");
    read(Command::new(binary).args(arguments.split(' ')).arg("--html").arg(&page))?;
    fs::write(&page, fs::read_to_string(&page)?.replace("</body>", &format!("{script}</body>")))?;
    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    browser.args(["--disable-component-update", "--disable-sync", "--virtual-time-budget=5000"]);
    browser.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fs::metadata(&page)?) == 0 {
        browser.arg("--no-sandbox");
    }
    read(browser.args(flags).arg(format!("file://{}", page.display())))
}
