process-signal = crashed with { $signal }{ $signal ->
        [SIGSEGV] {" "}(segmentation fault: a bad pointer or index)
        [SIGFPE] {" "}(a division by zero)
        [SIGABRT] {" "}(it aborted: a failed assertion, or damaged memory)
       *[other] {""}
    }
process-exception = crashed with the exception { $code }
process-status = exited with status { $status }
