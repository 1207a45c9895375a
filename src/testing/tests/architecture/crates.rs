//! The workspace's crates, as Cargo describes them.

use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;

pub struct Crate {
    pub name: String,
    /// Where its library's source is.
    pub folder: PathBuf,
    /// Not counting those of its tests.
    pub dependencies: Vec<Dependency>,
}

pub struct Dependency {
    pub name: String,
    pub is_ours: bool,
}

/// With the hall, which is a workspace of its own.
pub fn workspace() -> Vec<Crate> {
    [".", "../hall"].into_iter().flat_map(members_around).collect()
}

fn members_around(folder: &str) -> Vec<Crate> {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(folder).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().iter().map(read).collect()
}

fn read(package: &Value) -> Crate {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let dependencies = package["dependencies"].as_array().unwrap().iter();
    Crate {
        name: text(&package["name"]),
        folder: PathBuf::from(text(&package["manifest_path"])).with_file_name("src"),
        dependencies: dependencies
            .filter(|it| it["kind"].is_null())
            .map(|it| Dependency { name: text(&it["name"]), is_ours: it["path"].is_string() })
            .collect(),
    }
}
