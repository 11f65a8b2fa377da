//! The page's files, and the routes under `/api/v1/`.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{FromRequestParts, Path, Query, Request, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::guard::Reach;
use super::public_url::PublicUrl;
use super::room_id::RoomId;
use super::rooms::Rooms;
use super::{history, limits, notice, practice, socket};
use crate::app::room::{Entropy, Room};
use crate::app::{Lang, Problem, Text, text};
use crate::front::page::{CreateRoom, shelf, words};
use crate::games;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Page;

/// The page runs its own files and nothing else, and no other site can frame it.
const CONTENT_POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Server {
    reach: Reach,
    url: Option<PublicUrl>,
    /// Where friends find it, as `http://host:port`.
    address: String,
    rooms: Arc<Rooms>,
}

type Shared = State<Arc<Server>>;

pub fn router(reach: Reach, url: Option<PublicUrl>, address: String, rooms: usize) -> Router {
    let rooms = Rooms::new(rooms);
    let server = Arc::new(Server {
        reach,
        url,
        address,
        rooms,
    });
    Router::new()
        .route("/", get(page))
        .route("/games", get(page))
        .route("/progress", get(page))
        .route("/practice", get(page))
        .route("/r/{room}/review", get(page))
        .route("/r/{room}/review/{position}", get(page))
        .route("/r/{room}/try/{position}", get(page))
        .route("/g/{game}", get(page))
        .route("/r/{room}", get(page))
        .route(
            "/api/v1/words",
            get(async |Reader(lang)| answer(lang, &words::of_the_page(lang))),
        )
        .route("/api/v1/games", get(catalogue))
        .route("/api/v1/covers", get(covers))
        .route("/api/v1/games/{game}", get(game))
        .route("/api/v1/games/{game}/pdf", get(pdf))
        .route("/api/v1/history", post(own_games))
        .route("/api/v1/progress", post(own_progress))
        .route("/api/v1/today", post(today))
        .route("/api/v1/practice", post(start_practice))
        .route("/api/v1/rooms", post(create_room))
        .route("/api/v1/rooms/{room}/qr", get(qr_code))
        .route("/api/v1/rooms/{room}/socket", get(open_socket))
        .fallback(get(async |uri: Uri, headers: HeaderMap| {
            file(uri.path().trim_start_matches('/'), &uri, &headers)
        }))
        .layer(middleware::from_fn_with_state(Arc::clone(&server), guard))
        .with_state(server)
}

/// The language that `?lang=` asks for, else English.
struct Reader(Lang);

impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Reader, Self::Rejection> {
        Ok(Reader(asked_language(&parts.uri).unwrap_or(Lang::English)))
    }
}

fn asked_language(uri: &Uri) -> Option<Lang> {
    let mut pairs = uri.query()?.split('&');
    pairs.find_map(|pair| Lang::from_code(pair.strip_prefix("lang=")?))
}

/// A program that called a route gets JSON, and anybody else a page in their browser's language.
fn turn_away(status: StatusCode, reason: Text, uri: &Uri, headers: &HeaderMap) -> Response {
    let asked = asked_language(uri);
    if uri.path().starts_with("/api/") {
        let lang = asked.unwrap_or(Lang::English);
        return Refusal {
            status,
            reason,
            lang,
        }
        .into_response();
    }
    let lang = asked.or_else(|| notice::language(headers));
    notice::page(status, &reason, lang.unwrap_or(Lang::English))
}

/// A request that was not carried out: `{"error": "the cause and the remedy"}`.
struct Refusal {
    status: StatusCode,
    reason: Text,
    lang: Lang,
}

fn refuse(status: StatusCode, lang: Lang) -> impl Fn(Problem) -> Refusal {
    move |Problem(reason)| Refusal {
        status,
        reason,
        lang,
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (
            self.status,
            answer(self.lang, &BTreeMap::from([("error", self.reason)])),
        )
            .into_response()
    }
}

type Served = Result<Response, Refusal>;

fn answer(lang: Lang, value: &impl Serialize) -> Response {
    (
        [(header::CONTENT_TYPE, "application/json")],
        crate::front::page::to_json(lang, value),
    )
        .into_response()
}

/// Runs `work` where it holds up no connection.
async fn aside<T: Send + 'static>(
    lang: Lang,
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Refusal> {
    let failed = |error: tokio::task::JoinError| {
        Problem(text!("web-cannot-serve", cause = error.to_string()))
    };
    let done = tokio::task::spawn_blocking(work).await.map_err(failed);
    done.map_err(refuse(StatusCode::INTERNAL_SERVER_ERROR, lang))?
        .map_err(refuse(StatusCode::BAD_REQUEST, lang))
}

async fn guard(State(server): Shared, request: Request, next: Next) -> Response {
    let (uri, headers) = (request.uri(), request.headers());
    let mut response = match server.reach.admit(server.url.as_ref(), uri.path(), headers) {
        Ok(()) => next.run(request).await,
        Err(reason) => turn_away(StatusCode::FORBIDDEN, reason, uri, headers),
    };
    let safeguards = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    response
        .headers_mut()
        .extend(safeguards.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

async fn page(uri: Uri, headers: HeaderMap) -> Response {
    file("index.html", &uri, &headers)
}

fn file(path: &str, uri: &Uri, headers: &HeaderMap) -> Response {
    // A debug build reads the folder itself, so the name is matched against its list and never used as a path.
    let found = Page::iter()
        .find(|known| known == path)
        .and_then(|known| Page::get(&known));
    let Some(file) = found else {
        return turn_away(
            StatusCode::NOT_FOUND,
            text!("web-no-such-page"),
            uri,
            headers,
        );
    };
    let hash = file.metadata.sha256_hash();
    let version = format!(
        "\"{:x}\"",
        u64::from_le_bytes(std::array::from_fn(|place| hash[place]))
    );
    if headers
        .get(header::IF_NONE_MATCH)
        .is_some_and(|held| held == version.as_str())
    {
        return StatusCode::NOT_MODIFIED.into_response();
    }
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    (
        [(header::CONTENT_TYPE, kind), (header::ETAG, &version)],
        file.data,
    )
        .into_response()
}

async fn catalogue(State(server): Shared, Reader(lang): Reader) -> Response {
    answer(
        lang,
        &shelf::catalogue(
            &server.address,
            server.reach != Reach::Loopback || server.url.is_some(),
        ),
    )
}

async fn covers(Reader(lang): Reader) -> Served {
    Ok(answer(
        lang,
        aside(lang, move || Ok(shelf::covers(lang))).await?,
    ))
}

async fn game(Path(name): Path<String>, Reader(lang): Reader) -> Served {
    let entry = games::find(&name).map_err(refuse(StatusCode::NOT_FOUND, lang))?;
    Ok(answer(
        lang,
        &aside(lang, move || Ok(shelf::options(entry, lang))).await?,
    ))
}

async fn pdf(
    State(server): Shared,
    Path(name): Path<String>,
    Reader(lang): Reader,
    Query(flags): Query<BTreeMap<String, String>>,
) -> Served {
    let entry = games::find(&name).map_err(refuse(StatusCode::NOT_FOUND, lang))?;
    let permit = server
        .rooms
        .jobs
        .permit()
        .map_err(refuse(StatusCode::SERVICE_UNAVAILABLE, lang))?;
    let print = move || {
        let _permit = permit;
        shelf::pdf(entry, lang, flags)
    };
    let bytes = aside(lang, print).await?;
    let saved_as = format!("attachment; filename=\"{}.pdf\"", entry.info().name);
    Ok((
        [
            (header::CONTENT_TYPE, "application/pdf"),
            (header::CONTENT_DISPOSITION, &saved_as),
        ],
        bytes,
    )
        .into_response())
}

async fn json_in<T: DeserializeOwned>(body: Body, lang: Lang) -> Result<T, Refusal> {
    let too_long = |_| Problem(text!("web-too-long", limit = limits::MESSAGE_BYTES));
    let body = to_bytes(body, limits::MESSAGE_BYTES)
        .await
        .map_err(too_long);
    let body = body.map_err(refuse(StatusCode::PAYLOAD_TOO_LARGE, lang))?;
    let value = serde_json::from_slice(&body)
        .map_err(|error| Problem(text!("web-bad-request", cause = error.to_string())));
    value.map_err(refuse(StatusCode::BAD_REQUEST, lang))
}

async fn own_games(Reader(lang): Reader, body: Body) -> Served {
    let rooms: Vec<_> = json_in(body, lang).await?;
    Ok(answer(
        lang,
        &aside(lang, move || Ok(history::games(&rooms))).await?,
    ))
}

async fn own_progress(State(server): Shared, Reader(lang): Reader, body: Body) -> Served {
    let rooms: Vec<_> = json_in(body, lang).await?;
    let permit = server.rooms.jobs.permit();
    let permit = permit.map_err(refuse(StatusCode::SERVICE_UNAVAILABLE, lang))?;
    let grade = move || {
        let _permit = permit;
        Ok(history::progress(&rooms))
    };
    Ok(answer(lang, &aside(lang, grade).await?))
}

async fn today(State(server): Shared, Reader(lang): Reader, body: Body) -> Served {
    let asking: practice::Asking = json_in(body, lang).await?;
    let permit = asking
        .review
        .then(|| server.rooms.jobs.permit())
        .transpose();
    let permit = permit.map_err(refuse(StatusCode::SERVICE_UNAVAILABLE, lang))?;
    let look = move || {
        let _permit = permit;
        Ok(practice::today(&asking))
    };
    Ok(answer(lang, &aside(lang, look).await?))
}

async fn start_practice(State(server): Shared, Reader(lang): Reader, body: Body) -> Served {
    let starting: practice::Starting = json_in(body, lang).await?;
    open_room(server, lang, move |entropy| {
        starting.into_room(lang, entropy)
    })
    .await
}

async fn create_room(State(server): Shared, Reader(lang): Reader, body: Body) -> Served {
    let order: CreateRoom = json_in(body, lang).await?;
    open_room(server, lang, move |entropy| order.into_room(lang, entropy)).await
}

async fn open_room(
    server: Arc<Server>,
    lang: Lang,
    make: impl FnOnce(Entropy) -> Result<Room, Problem> + Send + 'static,
) -> Served {
    let vacancy = server
        .rooms
        .vacancy()
        .map_err(refuse(StatusCode::SERVICE_UNAVAILABLE, lang))?;
    let (room, token) = aside(lang, move || server.rooms.create(make, vacancy)).await?;
    Ok((
        StatusCode::CREATED,
        answer(lang, &json!({"room": room.to_string(), "token": token})),
    )
        .into_response())
}

async fn qr_code(State(server): Shared, Path(room): Path<String>, Reader(lang): Reader) -> Served {
    let room: RoomId = room.parse().map_err(refuse(StatusCode::NOT_FOUND, lang))?;
    let code = QrCode::new(format!("{}/r/{room}", server.address))
        .expect("a link is short enough for a QR code");
    Ok((
        [(header::CONTENT_TYPE, "image/svg+xml")],
        code.render::<svg::Color>().build(),
    )
        .into_response())
}

async fn open_socket(
    State(server): Shared,
    Path(room): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // A message somewhat too long is read, so that the refusal can say why; a far longer one just ends the connection.
    let longest_read = 4 * limits::MESSAGE_BYTES;
    // The usual buffers would take 256 KiB a device.
    let upgrade = upgrade.read_buffer_size(2048).write_buffer_size(0);
    let rooms = Arc::clone(&server.rooms);
    upgrade
        .max_message_size(longest_read)
        .max_frame_size(longest_read)
        .on_upgrade(|socket| socket::attend(socket, rooms, room))
}
