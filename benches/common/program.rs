//! Starting the real window.

use std::process::Command;

use crate::user::Home;

impl Home {
    /// The real program, keeping its files where this home's windows look for them.
    pub fn program(&self) -> Command {
        #[cfg(unix)]
        if !self.path("ninefold").exists() {
            std::os::unix::fs::symlink(".", self.path("ninefold")).unwrap();
        }
        let mut program = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        program.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.path(""))));
        program
    }
}
