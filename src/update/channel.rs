//! Where a release's files come from. Nothing read here is trusted yet.

use std::fs::OpenOptions;
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{refusal, release_url};
use crate::error::{Context, Error, Exit, Result};
use crate::net::{self, Client, Url};

const FROM_A_FOLDER: &str = "Or update from a copy of the channel: belay update --from DIR";
/// Enough for a release over a link of 64 kbit/s.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

pub enum Channel {
    Folder(PathBuf),
    Web(Url, Client),
}

impl Channel {
    pub fn built_in(options: &net::Options) -> Result<Self> {
        let url = Url::parse(release_url().ok_or_else(|| {
            let hint = format!("Build with BELAY_RELEASE_URL set. {FROM_A_FOLDER}");
            Exit::Unavailable.error("this build has no release channel").hint(hint)
        })?)?;
        let client = Client::new(url.origin(), &options.anonymous())?;
        Ok(Self::Web(url, client))
    }

    pub(super) fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>> {
        let bytes = match self {
            Self::Folder(folder) => read_prefix(&folder.join(name), limit + 1)?,
            Self::Web(url, client) => download_prefix(client, &url.endpoint(name), limit + 1)?,
        };
        if bytes.len() > limit {
            return Err(refusal(format!("{name} is larger than {limit} bytes")));
        }
        Ok(bytes)
    }
}

fn read_prefix(path: &Path, length: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // Without O_NONBLOCK, opening a FIFO would wait for ever.
    let file = OpenOptions::new().read(true).custom_flags(libc::O_NONBLOCK).open(path);
    let read = file.and_then(|file| file.take(length as u64).read_to_end(&mut bytes));
    read.cannot(format_args!("read {}", path.display()))
        .map_err(|error| error.hint("--from takes a folder with a copy of the release channel."))?;
    Ok(bytes)
}

fn download_prefix(client: &Client, url: &Url, length: usize) -> Result<Vec<u8>> {
    let mut response = client.get(url).send()?;
    if !response.is_success() {
        let problem = format!("cannot download {url}: HTTP {}", response.status());
        return Err(Exit::Unavailable.error(problem).hint(format!("Try later. {FROM_A_FOLDER}")));
    }
    response.set_deadline(Instant::now() + PATIENCE);
    let named = |error: Error| Error {
        message: format!("cannot download {url}: {}", error.message),
        ..error
    };
    response.prefix(length).map_err(named)
}
