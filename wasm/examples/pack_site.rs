//! Puts the site together: `pack_site MODULE.wasm FOLDER`. `tools/build-site` runs it.
//!
//! All but the page, its manifest and its service worker goes in a folder named by its own hash, so that files of two
//! versions can never be mixed.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

type Failure = Box<dyn Error>;

/// Contents by path.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, site] = &arguments[..] else {
        return Err("usage: pack_site MODULE.wasm FOLDER".into());
    };
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut app = read_folder(&here.join("../web"), "")?;
    app.extend(bindings(Path::new(module))?);
    let documents = ludoteca::worker::documents().into_iter();
    app.extend(documents.map(|(path, json)| (format!("api/{path}.json"), json.into_bytes())));
    app.retain(|path, _| !path.ends_with(".d.ts"));
    let mut files = read_folder(&here.join("site"), "")?;

    let mut hash = Sha256::new();
    for (path, contents) in app.iter().chain(&files) {
        hash.update(path);
        hash.update(Sha256::digest(contents));
    }
    let version = format!("app-{:.12x}", hash.finalize());
    let page = String::from_utf8(app.remove("index.html").ok_or("no index.html")?)?;
    let head = String::from_utf8(files.remove("head.html").ok_or("no head.html")?)?;
    let script = files
        .remove("service-worker.js")
        .ok_or("no service worker")?;
    let page = static_page(&page, &head, &version, &app);
    let versioned = |(path, contents)| (format!("{version}/{path}"), contents);
    files.extend(app.into_iter().map(versioned));

    let integrity = |contents| {
        format!(
            "sha256-{}",
            BASE64_STANDARD.encode(Sha256::digest(contents))
        )
    };
    let hashes: BTreeMap<_, _> = files
        .iter()
        .map(|(path, file)| (path, integrity(file)))
        .collect();
    let build = format!(
        "const BUILD = {};\n",
        json!({"version": version, "files": hashes})
    );
    files.insert(
        "service-worker.js".into(),
        [build.into_bytes(), script].concat(),
    );
    files.insert("index.html".into(), page.into_bytes());
    write_folder(Path::new(site), &files)
}

/// The server's page, with addresses that hold in any folder. Naming every module saves a round trip for each level
/// of imports.
fn static_page(page: &str, head: &str, version: &str, app: &Files) -> String {
    let modules = app.keys().filter(|path| path.starts_with("js/"));
    let preloads: String = modules
        .map(|path| format!("<link rel=\"modulepreload\" href=\"{version}/{path}\" />\n"))
        .collect();
    page.replace("=\"/", &format!("=\"{version}/"))
        .replacen("<html ", "<html data-backend=\"worker\" ", 1)
        .replacen("<title>", &format!("{head}<title>"), 1)
        .replacen("</head>", &format!("{preloads}</head>"), 1)
}

/// The module and its JavaScript, made smaller by `wasm-opt` where that is installed.
fn bindings(module: &Path) -> Result<Files, Failure> {
    let folder = module.with_extension("bindings");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("ludoteca").web(true)?;
    bindgen.remove_name_section(true).generate(&folder)?;
    let bound = folder.join("ludoteca_bg.wasm");
    let mut optimise = Command::new("wasm-opt");
    match optimise
        .arg(&bound)
        .args(["-O1", "-o"])
        .arg(&bound)
        .status()
    {
        Ok(status) if status.success() => {}
        _ => eprintln!("wasm-opt (binaryen) did not run, so the module is a little larger."),
    }
    read_folder(&folder, "wasm/")
}

fn read_folder(folder: &Path, prefix: &str) -> Result<Files, Failure> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry
                .path()
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace('\\', "/");
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn write_folder(folder: &Path, files: &Files) -> Result<(), Failure> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
