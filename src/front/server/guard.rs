//! Keeps other sites out: their pages can make a browser call this server, but not hide that they did.

use std::net::{IpAddr, Ipv4Addr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

use super::public_url::PublicUrl;
use crate::app::{Text, text};

/// Who can connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Loopback,
    /// The local network, on which this machine has this address if it is known.
    Network(Option<IpAddr>),
}

impl Reach {
    /// The address to give to people.
    pub fn address(self) -> IpAddr {
        match self {
            Reach::Network(Some(address)) => address,
            _ => Ipv4Addr::LOCALHOST.into(),
        }
    }

    /// Checks a request's `Host` and `Origin`. Another site may link to the page, but not call the API.
    pub fn admit(
        self,
        url: Option<&PublicUrl>,
        path: &str,
        headers: &HeaderMap,
    ) -> Result<(), Text> {
        let host = headers
            .get(header::HOST)
            .and_then(|host| host.to_str().ok());
        let host = host
            .filter(|host| self.is_own(url, host))
            .ok_or_else(|| text!("web-foreign-host"))?;
        let own_origin = format!("http://{host}");
        let other_origin = headers.get_all(header::ORIGIN).iter().any(|origin| {
            origin != own_origin.as_str() && url.is_none_or(|url| origin != url.origin())
        });
        let other_site = headers
            .get("sec-fetch-site")
            .is_some_and(|site| site != "same-origin" && site != "none");
        if other_origin || (other_site && path.starts_with("/api/")) {
            return Err(text!("web-foreign-origin"));
        }
        Ok(())
    }

    /// No name passes but `localhost` and that of `url`, since whoever owns a name can point it at this machine.
    fn is_own(self, url: Option<&PublicUrl>, host: &str) -> bool {
        let Some(authority) = host
            .parse::<Authority>()
            .ok()
            .filter(|_| !host.contains('@'))
        else {
            return false;
        };
        let name = authority.host();
        if url.is_some_and(|url| name.eq_ignore_ascii_case(url.host())) {
            return true;
        }
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Err(_) => name.eq_ignore_ascii_case("localhost"),
            Ok(address) if address.is_loopback() || address == self.address() => true,
            Ok(IpAddr::V4(address)) => self != Reach::Loopback && address.is_private(),
            Ok(IpAddr::V6(_)) => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NETWORK: Reach = Reach::Network(Some(IpAddr::V4(Ipv4Addr::new(198, 51, 100, 7))));

    fn admits(reach: Reach, path: &str, headers: &[(&'static str, &str)]) -> bool {
        let pairs = headers
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        reach.admit(None, path, &pairs.collect()).is_ok()
    }

    #[test]
    fn loopback_is_always_our_own_host() {
        for host in [
            "localhost:8790",
            "LOCALHOST",
            "127.0.0.1:8790",
            "[::1]:8790",
        ] {
            assert!(admits(Reach::Loopback, "/", &[("host", host)]), "{host}");
            assert!(admits(NETWORK, "/", &[("host", host)]), "{host}");
        }
    }

    #[test]
    fn addresses_on_the_network_need_lan() {
        for host in ["192.168.1.20:8790", "10.0.0.3", "198.51.100.7:8790"] {
            assert!(!admits(Reach::Loopback, "/", &[("host", host)]), "{host}");
            assert!(admits(NETWORK, "/", &[("host", host)]), "{host}");
        }
    }

    #[test]
    fn other_hosts_never_pass() {
        let hosts = [
            "example.org",
            "localhost.example.org",
            "127.0.0.1.example.org",
            "a@localhost",
            "203.0.113.9",
            "",
        ];
        for reach in [Reach::Loopback, NETWORK, Reach::Network(None)] {
            assert!(!admits(reach, "/", &[]));
            for host in hosts {
                assert!(!admits(reach, "/", &[("host", host)]), "{host}");
            }
        }
    }

    #[test]
    fn the_origin_must_be_the_host() {
        let from = |origin| {
            admits(
                NETWORK,
                "/api/v1/rooms",
                &[("host", "10.0.0.3:8790"), ("origin", origin)],
            )
        };
        assert!(from("http://10.0.0.3:8790"));
        for origin in [
            "http://10.0.0.3:8791",
            "http://10.0.0.4:8790",
            "http://example.org",
            "null",
        ] {
            assert!(!from(origin), "{origin}");
        }
    }

    #[test]
    fn another_site_may_link_to_the_page_only() {
        let headers = [("host", "localhost:8790"), ("sec-fetch-site", "cross-site")];
        assert!(admits(Reach::Loopback, "/r/abc", &headers));
        assert!(!admits(Reach::Loopback, "/api/v1/games", &headers));
    }
}
