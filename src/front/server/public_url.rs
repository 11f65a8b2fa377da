//! The address that `--url` gives for guests.

use std::fmt;
use std::str::FromStr;

use axum::http::Uri;

use crate::app::{Problem, text};

/// A host name holds at most 253 characters, and a longer link would not fit a QR code.
const LONGEST: usize = 280;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// As a browser writes it: in lower case, and without the usual port.
    origin: String,
    host: String,
}

impl PublicUrl {
    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn host(&self) -> &str {
        &self.host
    }
}

impl FromStr for PublicUrl {
    type Err = Problem;

    fn from_str(given: &str) -> Result<PublicUrl, Problem> {
        let read = || {
            let uri: Uri = given.trim().to_ascii_lowercase().parse().ok()?;
            let (scheme, authority) = (uri.scheme_str()?, uri.authority()?);
            let usual_port = match scheme {
                "http" => 80,
                "https" => 443,
                _ => return None,
            };
            let host = authority.host().to_owned();
            let origin = match authority.as_str().strip_prefix(&host)? {
                "" => format!("{scheme}://{host}"),
                _ => match authority.port_u16().filter(|&port| port > 0)? {
                    port if port == usual_port => format!("{scheme}://{host}"),
                    port => format!("{scheme}://{host}:{port}"),
                },
            };
            let is_bare = uri.path() == "/" && !given.contains(['?', '#', '@']);
            (is_bare && !host.is_empty() && origin.len() <= LONGEST)
                .then_some(PublicUrl { origin, host })
        };
        read().ok_or_else(|| Problem(text!("web-bad-url", given = given)))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.origin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_a_browser_would() {
        let origin = |given: &str| given.parse::<PublicUrl>().unwrap().origin;
        assert_eq!(origin("HTTP://MyPC.local:8790/"), "http://mypc.local:8790");
        assert_eq!(origin("https://games.example:443"), "https://games.example");
        assert_eq!(origin("http://[fd00::1]:80"), "http://[fd00::1]");
    }

    #[test]
    fn anything_but_a_site_is_refused() {
        let long = format!("http://{}", "a".repeat(3000));
        let given = [
            "",
            "mypc.local",
            "ftp://a",
            "http://",
            "http://a/b",
            "http://a?b",
            "http://a@b",
            "http://a:99999",
            "http://a b",
            &long,
        ];
        for given in given {
            assert!(given.parse::<PublicUrl>().is_err(), "{given}");
        }
    }
}
