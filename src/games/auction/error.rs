//! Why rules or a move were refused.

use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "auction" with OutOfRange {
        NotAPrice { coins: u8 } = "a price is a whole number from 0 to {coins}";
        NotAReply = "answer buy or pass";
        NotForSale = "that lot is not for sale";
        NotNow = "that move cannot be made now";
    }
}
