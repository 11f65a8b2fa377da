process-signal = è andato in crash con { $signal }{ $signal ->
        [SIGSEGV] {" "}(segmentation fault: un puntatore o un indice sbagliato)
        [SIGFPE] {" "}(una divisione per zero)
        [SIGABRT] {" "}(abort: un'asserzione fallita, o memoria danneggiata)
       *[other] {""}
    }
process-exception = è andato in crash con l'eccezione { $code }
process-status = è uscito con stato { $status }
