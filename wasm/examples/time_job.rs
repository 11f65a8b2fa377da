//! The native side of `benches/site.js`: runs the job on standard input, and prints its milliseconds and its result.

use std::error::Error;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let job = std::io::read_to_string(std::io::stdin())?;
    let start = Instant::now();
    let result = ludoteca::worker::run_job("en", &job)?;
    println!("{}\n{result}", start.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
