//! Chooses vector instructions at run time, so that one binary is fast on every processor.

#[cfg(target_arch = "x86_64")]
use pulp::x86::{V3, V4};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Isa {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(V4),
}

impl Isa {
    /// The widest one.
    pub fn detect() -> Isa {
        #[cfg(target_arch = "x86_64")]
        if let Some(isa) = V4::try_new()
            .map(Isa::Avx512)
            .or_else(|| V3::try_new().map(Isa::Avx2))
        {
            return isa;
        }
        Isa::Portable
    }

    /// All of them, for checking that each gives the same result.
    #[cfg(test)]
    pub fn available() -> Vec<Isa> {
        let portable = std::iter::once(Isa::Portable);
        #[cfg(target_arch = "x86_64")]
        let portable = portable
            .chain(V3::try_new().map(Isa::Avx2))
            .chain(V4::try_new().map(Isa::Avx512));
        portable.collect()
    }

    /// Runs `kernel` compiled for this instruction set.
    ///
    /// Only inlined code gets the instructions, so the closure and all that it calls need `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        match self {
            #[cfg(not(target_arch = "wasm32"))]
            Isa::Portable => kernel(),
            #[cfg(target_arch = "wasm32")]
            Isa::Portable => with_simd128(kernel),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(simd) => simd.vectorize(kernel),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512(simd) => simd.vectorize(kernel),
        }
    }
}

/// The site's whole module has `simd128`, but a kernel inlined into cold code, such as a `OnceLock`'s, is not vectorised.
#[cfg(target_arch = "wasm32")]
#[inline(never)]
fn with_simd128<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}
