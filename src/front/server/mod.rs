//! The browser front end: a server for the page in `web/`, and the rooms in which its games are played.
//!
//! Each room runs on a thread of its own and talks to sockets through queues, so neither a long solve nor a slow
//! device holds up anybody else.

mod archive;
mod device;
mod guard;
mod history;
mod jobs;
mod limits;
mod listener;
mod notice;
mod practice;
mod public_url;
mod room_id;
mod room_thread;
mod rooms;
mod routes;
mod socket;
mod writer;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};

use crate::app::{Explain, Lang, Problem, Text, text};
use guard::Reach;
use limits::Capacity;
use public_url::PublicUrl;

/// Browsers keep their seats by address, so the port stays the same unless it is asked to differ.
const USUAL_PORT: u16 = 8790;

/// Serves until Ctrl-C. Port 0 picks a free one. The address goes to standard output.
pub fn serve(port: Option<u16>, lan: bool, url: Option<&str>, lang: Lang) -> Result<(), Problem> {
    let url = url.map(str::parse).transpose()?;
    let reach = if lan {
        Reach::Network(network_address())
    } else {
        Reach::Loopback
    };
    run(
        bind(reach, port.unwrap_or(USUAL_PORT))?,
        reach,
        url,
        lang,
        |_| {},
    )
}

/// Serves on loopback until Ctrl-C, and opens the page in the user's browser.
pub fn serve_and_open(lang: Lang) -> Result<(), Problem> {
    let reach = Reach::Loopback;
    let listener = bind(reach, USUAL_PORT).or_else(|_| bind(reach, 0))?;
    run(listener, reach, None, lang, |address| {
        let address = format!("{address}/?lang={}", lang.code());
        // A launcher may not return until the browser is closed.
        std::thread::spawn(move || {
            let chosen =
                std::env::var("BROWSER").is_ok_and(|app| open::with(&address, app).is_ok());
            if !chosen && open::that(&address).is_err() {
                tell(&text!("web-open-yourself"), lang);
            }
        });
    })
}

fn bind(reach: Reach, port: u16) -> Result<TcpListener, Problem> {
    let interface = if reach == Reach::Loopback {
        Ipv4Addr::LOCALHOST
    } else {
        Ipv4Addr::UNSPECIFIED
    };
    TcpListener::bind((interface, port)).map_err(|error| {
        Problem(match error.kind() {
            io::ErrorKind::AddrInUse => text!("web-port-busy", port = port),
            _ => text!("web-cannot-listen", port = port, cause = error.explain()),
        })
    })
}

fn run(
    listener: TcpListener,
    reach: Reach,
    url: Option<PublicUrl>,
    lang: Lang,
    ready: impl FnOnce(&str),
) -> Result<(), Problem> {
    let failed = |error: io::Error| Problem(text!("web-cannot-serve", cause = error.explain()));
    let port = listener.local_addr().map_err(failed)?.port();
    let own = format!("http://{}", SocketAddr::new(reach.address(), port));
    let address = url
        .as_ref()
        .map_or_else(|| own.clone(), PublicUrl::to_string);
    let files = limits::allow_enough_files();
    let capacity = files.map_or(Capacity::FULL, Capacity::within);
    archive::forget_old_rooms();
    let runtime = tokio::runtime::Runtime::new().map_err(failed)?;
    let served = runtime.block_on(async {
        let listener = listener::Limited::new(listener, capacity.connections)?;
        // A closed standard output is no reason to stop serving.
        let _ = writeln!(io::stdout(), "{address}");
        let behind = text!("web-serving-url", own = own, lan = reach != Reach::Loopback);
        tell(&if url.is_some() { behind } else { greeting(reach) }, lang);
        if let Some(files) = files.filter(|_| capacity != Capacity::FULL) {
            let Capacity { connections, rooms } = capacity;
            tell(&text!("web-few-files", files = files, connections = connections, rooms = rooms), lang);
        }
        ready(&address);
        tokio::select! {
            served = axum::serve(listener, routes::router(reach, url, address, capacity.rooms)) => served,
            stopped = tokio::signal::ctrl_c() => stopped,
        }
    });
    runtime.shutdown_background();
    served.map_err(failed)
}

fn greeting(reach: Reach) -> Text {
    match reach {
        Reach::Loopback => text!("web-serving-here"),
        Reach::Network(Some(_)) => text!("web-serving-network"),
        Reach::Network(None) => text!("web-serving-no-network"),
    }
}

fn tell(text: &Text, lang: Lang) {
    let _ = writeln!(io::stderr(), "{}", text.render(lang));
}

/// This machine's address on its network. Connecting a UDP socket only consults the routing table: nothing is sent.
fn network_address() -> Option<IpAddr> {
    let reserved_for_examples = Ipv4Addr::new(192, 0, 2, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((reserved_for_examples, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
