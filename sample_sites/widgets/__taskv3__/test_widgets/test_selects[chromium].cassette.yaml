taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Order a pizza, url: 'http://127.0.0.1:<<port1>>/select'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/select
      title="Selects"
      use header
      heading "Selects"
      text "Single, multiple, and one hidden under a styled box."
      combobox "Size" value="Small" options=["Small", "Medium"]
      listbox "Toppings" options=["Basil", "Olives", "Peppers"]
      text "Thin"
      combobox "Crust" value="Thin" options=["Thin", "Deep"]
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    select_option: {selector: combobox "Size", label: Medium}
    ok: {value: Medium}
  - page: ~ combobox "Size" value="Medium" ...
    select_option:
      selector: listbox "Toppings"
      labels: [Basil, Peppers]
    ok:
      value: [Basil, Peppers]
  - page: ~ listbox "Toppings" value=["Basil", "Peppers"] ...
    select_option: {selector: combobox "Crust", label: Deep}
    ok: {value: Deep}
  - page: |-
      - text "Thin"
      - combobox "Crust"
      + text "Deep"
      + combobox "Crust" value="Deep" options=["Thin", "Deep"]
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Selects"
      - ... button "Save"
      + use saved
      + text "size | m"
      + text "toppings | Basil, Peppers"
      + text "crust | Deep"
    effects:
    - request: POST /select → 200
      fields:
        crust: Deep
        size: m
        toppings: [Basil, Peppers]
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1474,42] 0.name="size" 1.name="toppings" 2.name="crust" f=-+
  [1606,14] i=+
turn_count: 3
