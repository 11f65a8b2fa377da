//! The secret that brings a device back to its seat.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// 128 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Token(u128);

impl Token {
    /// The host's, in a room that nobody else can enter.
    pub const ONE_DEVICE: Token = Token(0);
}

impl From<Token> for String {
    fn from(token: Token) -> String {
        format!("{:032x}", token.0)
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        let bits = u128::from_str_radix(&text, 16).ok();
        bits.filter(|_| text.len() == 32)
            .map(Token)
            .ok_or("a token has 32 hexadecimal digits")
    }
}

/// All that a room needs of randomness, which its host supplies.
pub struct Entropy {
    /// The seed of the room's first game. Each later one follows from the last.
    pub seed: u64,
    tokens: ChaCha20Rng,
}

impl Entropy {
    pub fn new(secret: [u8; 32]) -> Entropy {
        let mut tokens = ChaCha20Rng::from_seed(secret);
        let seed = tokens.next_u64();
        Entropy { seed, tokens }
    }

    pub fn token(&mut self) -> Token {
        let mut bytes = [0; 16];
        self.tokens.fill_bytes(&mut bytes);
        Token(u128::from_le_bytes(bytes))
    }
}
