//! Accepts a limited number of connections, and hangs up on silent ones.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::serve::Listener;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, Sleep, sleep, timeout};

use super::limits;
use crate::app::{Lang, text};

/// How long a visitor who is turned away has to read why.
const TIME_TO_LEAVE: Duration = Duration::from_millis(500);

pub struct Limited {
    listener: TcpListener,
    limit: usize,
    places: Arc<Semaphore>,
    refusals: Arc<Semaphore>,
}

impl Limited {
    pub fn new(listener: std::net::TcpListener, limit: usize) -> io::Result<Limited> {
        listener.set_nonblocking(true)?;
        Ok(Limited {
            listener: TcpListener::from_std(listener)?,
            limit,
            places: Arc::new(Semaphore::new(limit)),
            refusals: Arc::new(Semaphore::new(limits::REFUSALS)),
        })
    }
}

impl Listener for Limited {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        loop {
            let (stream, address) = Listener::accept(&mut self.listener).await;
            let Ok(place) = Arc::clone(&self.places).try_acquire_owned() else {
                let (turn, limit) = (Arc::clone(&self.refusals).acquire_owned().await, self.limit);
                tokio::spawn(async move {
                    let _ = timeout(TIME_TO_LEAVE, turn_away(stream, limit)).await;
                    drop(turn);
                });
                continue;
            };
            // Without it a connection is only slower.
            let _ = stream.set_nodelay(true);
            return (
                Connection {
                    stream,
                    silence: Box::pin(sleep(limits::SILENCE)),
                    _place: place,
                },
                address,
            );
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

/// Answers without waiting for the request, so in both languages.
async fn turn_away(mut stream: TcpStream, limit: usize) -> io::Result<()> {
    let reason = text!("web-too-many-connections", limit = limit);
    let body = Lang::ALL.map(|lang| reason.render(lang)).join("\n");
    let head = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: text/plain; charset=utf-8";
    let answer = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with a request unread would reset the connection, and lose the answer.
    while stream.read(&mut [0; 1024]).await? > 0 {}
    Ok(())
}

pub struct Connection {
    stream: TcpStream,
    silence: Pin<Box<Sleep>>,
    _place: OwnedSemaphorePermit,
}

impl Connection {
    fn unless_silent<T>(
        &mut self,
        context: &mut Context,
        polled: Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if polled.is_pending() && self.silence.as_mut().poll(context).is_ready() {
            return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
        }
        polled
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let polled = Pin::new(&mut self.stream).poll_read(context, buffer);
        if polled.is_ready() {
            self.silence
                .as_mut()
                .reset(Instant::now() + limits::SILENCE);
        }
        self.unless_silent(context, polled)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let polled = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.unless_silent(context, polled)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
