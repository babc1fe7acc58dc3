//! Where a host is: the address that a guest types, and those that a host can give out.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr};

use super::USUAL_PORT;

/// Where a host is: a name or an IP address, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostAddress {
    pub host: String,
    pub port: u16,
}

impl HostAddress {
    /// Reads `HOST` or `HOST:PORT`. An IPv6 address needs brackets only before a port.
    pub fn read(text: &str) -> Option<Self> {
        let mut host = text.trim();
        let mut port = USUAL_PORT;
        if host.parse::<IpAddr>().is_err()
            && !host.ends_with(']')
            && let Some((before, digits)) = host.rsplit_once(':')
        {
            host = before;
            port = digits.parse().ok().filter(|&port| port > 0)?;
        }
        let host = host.trim_start_matches('[').trim_end_matches(']');
        let is_plain = host.chars().all(|c| c.is_alphanumeric() || ".-_:%".contains(c));
        (is_plain && !host.is_empty()).then(|| Self { host: host.into(), port })
    }
}

impl fmt::Display for HostAddress {
    /// As `join` takes it, without the port if that is the usual one.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.port == USUAL_PORT {
            write!(f, "{}", self.host)
        } else if self.host.contains(':') {
            write!(f, "[{}]:{}", self.host, self.port)
        } else {
            write!(f, "{}:{}", self.host, self.port)
        }
    }
}

/// The addresses by which others may reach a door, the likeliest first. Nothing is sent to find them.
pub fn own_addresses(bound: Option<IpAddr>) -> Vec<IpAddr> {
    if let Some(address) = bound.filter(|address| !address.is_unspecified()) {
        return vec![address];
    }
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
            && !address.is_link_local()
        {
            addresses.push(address);
        }
    }
    // Home networks use 192.168, while the others are often those of containers and tunnels.
    addresses.sort_by_key(|address| address.octets()[0] != 192);
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST);
    }
    addresses.into_iter().map(IpAddr::V4).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is only read here, and never dialled.
    #[test]
    fn an_address_is_read_with_or_without_its_port() {
        for (text, host, port) in [
            ("localhost", "localhost", USUAL_PORT),
            (" 127.0.0.1:80 ", "127.0.0.1", 80),
            ("::1", "::1", USUAL_PORT),
            ("[::1]", "::1", USUAL_PORT),
            ("[::1]:9", "::1", 9),
        ] {
            let address = HostAddress::read(text).unwrap();
            assert_eq!(address, HostAddress { host: host.into(), port });
            assert_eq!(HostAddress::read(&address.to_string()), Some(address));
        }
        for text in ["", ":80", "localhost:0", "localhost:99999", "two words", "localhost:x"] {
            assert_eq!(HostAddress::read(text), None, "{text}");
        }
    }
}
