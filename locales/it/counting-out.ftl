counting-out-title = La conta
counting-out-about = A ogni conta esce qualcuno: chi resta per ultimo?
counting-out-rules =
    Alcune persone stanno in cerchio. Si sorteggiano un posto di partenza e un numero M, e si conta in cerchio, cominciando da quel posto. Esce la persona a cui tocca il numero M, e la conta riparte dal successivo. Vince l'ultimo rimasto.

    Se giochi anche tu, scegli un posto dopo aver saputo la partenza e M, e vinci se è l'ultimo a restare.
counting-out-moves = Ogni tasto fa uscire una persona. Per scegliere un posto, scrivine il numero o il nome.
counting-out-preset-classic = Dieci persone, con M da 2 a 99
counting-out-flag-people = Quante persone stanno in cerchio
counting-out-flag-names = I loro nomi in ordine, separati da virgole
counting-out-flag-start = Il posto di partenza
counting-out-flag-step = M: esce una persona ogni M (altrimenti a caso)
counting-out-flag-min-step = Il più piccolo M sorteggiabile
counting-out-flag-max-step = Il più grande M sorteggiabile
counting-out-flag-order = Elenca gli esclusi, in ordine
counting-out-unit-wins = vittorie

counting-out-number = il numero { $place }
counting-out-circle = In cerchio { $people ->
    [one] c'è una persona
   *[other] ci sono { $people } persone
}.
counting-out-counted = Comincia { $start }, e si conta fino a M = { $step }.
counting-out-picks = { $you ->
    [yes] Hai scelto
   *[no] { $name } sceglie
} { $person }.
counting-out-leaves = Esce { $person }; { $left ->
    [one] ne resta uno
   *[other] ne restano { $left }
}.
counting-out-pick-out = Era proprio il posto scelto.
counting-out-order = Esclusi, in ordine: { $list }.
counting-out-winner = Vince { $person }.
counting-out-stopped = Incompleto: la conta è stata fermata prima della fine.
counting-out-result = { $you ->
    [yes] Hai
   *[no] { $name } ha
} scelto il posto { $won ->
    [yes] giusto!
   *[no] sbagliato.
}

counting-out-count = Conta
counting-out-stat-start = Comincia
counting-out-stat-step = M
counting-out-stat-standing = In cerchio
counting-out-prompt = Chi resterà? Scrivi { $named ->
    [yes] un nome, oppure un posto
   *[no] un posto
} da 1 a { $people }.

counting-out-wins = vince
counting-out-loses = perde
counting-out-cost = la partita
counting-out-remark = { $others ->
    [0] è l'ultimo a restare
    [one] esce all'ultima conta
   *[other] esce quando ne restano altri { $others }
}

counting-out-error-too-many-to-play = Una partita, o un elenco di nomi, arriva a { $max } persone. Per un cerchio più grande, usa solve con --people.
counting-out-error-too-many-to-list = --order elenca fino a 10^7 persone. Toglilo per avere solo il vincitore.
counting-out-error-too-much-work = Con più di 10^7 persone, --step può essere al massimo 10^6.
counting-out-error-steps-reversed = --min-step è maggiore di --max-step. Abbassa il primo o alza il secondo.
counting-out-error-name-count = --people vale { $people }, ma --names ne elenca { $names }. Togli --people.
counting-out-error-bad-name = «{ $name }» non può essere un nome. Usa da 1 a { $max } caratteri stampabili, e non un numero.
counting-out-error-same-name = «{ $name }» compare due volte. Dai a ciascuno un nome diverso.
counting-out-error-no-such-place = Nel cerchio non c'è. I posti vanno da 1 a { $people }.
counting-out-error-not-now = Questa mossa non si può fare adesso.
