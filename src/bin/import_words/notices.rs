//! The licence of each source whose words are shipped, taken from the package itself.

use std::{fs, path::Path};

use crate::Result;
use crate::sources::Sources;

/// Each notice's name under `public/notices/`, and where its package keeps it. `index.txt`, which
/// credits them all, is not imported.
const NOTICES: [(&str, &str); 5] = [
    ("scowl.txt", "scowl/usr/share/doc/scowl/copyright"),
    ("wordnet.txt", "wordnet-base/usr/share/doc/wordnet-base/copyright"),
    ("unicode-cldr.txt", "cldr-annotations-full/LICENSE"),
    ("mnemonic.txt", "mnemonic/mnemonic-0.21.dist-info/LICENSE"),
    ("xkcdpass.txt", "xkcdpass/xkcdpass-1.30.0.dist-info/licenses/LICENSE.BSD"),
];

pub fn copy(sources: &Sources, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for (name, path) in NOTICES {
        fs::write(folder.join(name), sources.text(path)?)?;
    }
    Ok(())
}
