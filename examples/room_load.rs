//! Fills one tombola room over loopback, and measures what seating costs and how soon each draw reaches its players.
//!
//! ```sh
//! cargo build --release
//! cargo run --example room_load -- target/release/ludoteca [PLAYERS]
//! ```
//!
//! It exits with 1 if seating took 3 s of the server's CPU, a draw over 100 ms to reach 99% of the players, or the
//! server 100 MiB.

use std::error::Error;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const MOST_PLAYERS: usize = 1000;
const TARGET_TIME: Duration = Duration::from_millis(100);
const TARGET_SEATING: Duration = Duration::from_secs(3);
const TARGET_MIB: f64 = 100.0;

/// Far quicker than any caller.
const BETWEEN_DRAWS: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(120);

fn main() -> Fallible<ExitCode> {
    let usage = "usage: room_load PATH_OF_LUDOTECA [PLAYERS, from 1 to 1000]";
    let mut args = std::env::args().skip(1);
    let program = args.next().ok_or(usage)?;
    let players = args
        .next()
        .map_or(Some(MOST_PLAYERS), |count| count.parse().ok());
    let players = players
        .filter(|count| (1..=MOST_PLAYERS).contains(count))
        .ok_or(usage)?;

    let home = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command
        .args(["serve", "--port", "0"])
        .env("LUDOTECA_HOME", home.path());
    let mut server = Server(
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?,
    );
    let mut address = String::new();
    BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut address)?;
    let host = address
        .trim()
        .strip_prefix("http://")
        .ok_or("the server printed no address")?;

    let mut seating = None;
    let mut times = play_a_round(host, players, || seating = server.cpu_time())?;
    times.sort_unstable();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{players} players, {} draws", times.len());
    println!("time to reach 99% of them: median draw {median:.1?}, slowest draw {slowest:.1?}");
    match seating {
        Some(time) => println!("CPU time of the server to seat them: {time:.2?}"),
        None => println!("CPU time of the server: measured on Linux only"),
    }
    let memory = server.peak_mib();
    match memory {
        Some(mib) => println!("peak memory of the server: {mib:.1} MiB"),
        None => println!("peak memory of the server: measured on Linux only"),
    }
    let on_target = slowest <= TARGET_TIME
        && seating.is_none_or(|time| time < TARGET_SEATING)
        && memory.is_none_or(|mib| mib < TARGET_MIB);
    Ok(if on_target {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

struct Server(Child);

impl Server {
    /// User and system time, which Linux gives in hundredths of a second.
    fn cpu_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id())).ok()?;
        let fields = stat.rsplit_once(')')?.1.split_whitespace();
        let ticks = fields
            .skip(11)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().ok());
        Some(Duration::from_millis(10 * ticks.sum::<Option<u64>>()?))
    }

    fn peak_mib(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A player has been sent the state after this many moves, at this time.
type Arrival = (usize, Instant);

/// For each draw up to the tombola, the time from the host's request until 99% of the players have it.
fn play_a_round(host: &str, players: usize, seated: impl FnOnce()) -> Fallible<Vec<Duration>> {
    let created = create_room(host)?;
    let room = created["room"]
        .as_str()
        .ok_or_else(|| created.to_string())?;
    let mut caller = enter(host, room, &created["token"])?;
    // Chance's first move deals the series, and each player's arrival is a move too.
    table_at(&mut caller, 1)?;
    let mut position = 1 + players;
    let (report, arrivals) = mpsc::channel();
    for player in 1..=players {
        let mut socket = enter(host, room, &Value::Null)?;
        send(
            &mut socket,
            &json!({"type": "join", "name": format!("Guest {player}")}),
        )?;
        let report = report.clone();
        thread::spawn(move || listen(socket, &report));
    }
    let mut table = table_at(&mut caller, position)?;
    all_reach(&arrivals, players, position)?;
    seated();

    let mut times = Vec::new();
    while table["phase"] != "over" {
        thread::sleep(BETWEEN_DRAWS);
        position += 1;
        let asked = Instant::now();
        send(&mut caller, &json!({"type": "go", "stamp": table["stamp"]}))?;
        let reached = all_reach(&arrivals, players, position)?;
        times.push(reached[(99 * players).div_ceil(100) - 1] - asked);
        table = table_at(&mut caller, position)?;
    }
    Ok(times)
}

/// When each player first had `position`, earliest first.
fn all_reach(
    arrivals: &Receiver<Arrival>,
    players: usize,
    position: usize,
) -> Fallible<Vec<Instant>> {
    let mut times = Vec::new();
    while times.len() < players {
        let (reached, time) = arrivals.recv_timeout(PATIENCE)?;
        times.extend((reached == position).then_some(time));
    }
    times.sort_unstable();
    Ok(times)
}

/// Reports each new position. It looks for that one key, so that the players leave the cores to the server.
fn listen(mut socket: WebSocket<TcpStream>, report: &Sender<Arrival>) -> Fallible<()> {
    let mut latest = None;
    loop {
        let Message::Text(text) = socket.read()? else {
            continue;
        };
        let arrived = Instant::now();
        let position = text
            .split_once("\"position\":")
            .and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
        if let Some(position) = position.filter(|_| position > latest) {
            latest = Some(position);
            report.send((position, arrived))?;
        }
    }
}

fn table_at(socket: &mut WebSocket<TcpStream>, position: usize) -> Fallible<Value> {
    loop {
        let Message::Text(text) = socket.read()? else {
            continue;
        };
        let mut update: Value = serde_json::from_str(&text)?;
        if let Some(reason) = update["reason"].as_str() {
            return Err(reason.into());
        }
        if update["table"]["position"] == position {
            return Ok(update["table"].take());
        }
    }
}

fn create_room(host: &str) -> Fallible<Value> {
    let order = json!({"game": "tombola", "preset": "cards", "seats": []}).to_string();
    let head = format!("POST /api/v1/rooms HTTP/1.1\r\nhost: {host}\r\nconnection: close");
    let mut stream = TcpStream::connect(host)?;
    write!(
        stream,
        "{head}\r\ncontent-length: {}\r\n\r\n{order}",
        order.len()
    )?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    Ok(serde_json::from_str(
        answer.split_once("\r\n\r\n").ok_or("no answer")?.1,
    )?)
}

fn enter(host: &str, room: &str, token: &Value) -> Fallible<WebSocket<TcpStream>> {
    let stream = TcpStream::connect(host)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let url = format!("ws://{host}/api/v1/rooms/{room}/socket");
    let config = WebSocketConfig::default().read_buffer_size(16 * 1024);
    let opened = tungstenite::client::client_with_config(url, stream, Some(config));
    let (mut socket, _) = opened.map_err(|error| error.to_string())?;
    send(
        &mut socket,
        &json!({"type": "hello", "lang": "it", "token": token}),
    )?;
    Ok(socket)
}

fn send(socket: &mut WebSocket<TcpStream>, request: &Value) -> Fallible<()> {
    Ok(socket.send(Message::text(request.to_string()))?)
}
