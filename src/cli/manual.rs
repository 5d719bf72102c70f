//! Shell completions and manual pages, made from the same table as `--help`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use super::report::Exit;
use super::{Arguments, run};
use crate::words;

#[derive(clap::Args)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(&self) -> Exit {
        // By way of memory, because the generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "ninefold-cli", &mut script);
        run::written(io::stdout().write_all(&script), Exit::Passed)
    }
}

#[derive(clap::Args)]
pub struct ManPages {
    /// Where to write them. It is made if need be
    folder: PathBuf,
}

impl ManPages {
    pub fn run(&self) -> Exit {
        // Without this machine's instruction set, which `--version` adds.
        let command = Arguments::command().version(env!("CARGO_PKG_VERSION"));
        let write = |()| clap_mangen::generate_to(command, &self.folder);
        match std::fs::create_dir_all(&self.folder).and_then(write) {
            Ok(()) => Exit::Passed,
            Err(error) => run::fail(format_args!(
                "cannot write in {}: {}",
                self.folder.display(),
                words::io_error(&error)
            )),
        }
    }
}
