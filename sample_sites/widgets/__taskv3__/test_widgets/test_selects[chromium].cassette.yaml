taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Order a pizza, url: 'http://127.0.0.1:<<port1>>/select'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/select
        title="Selects"
        ref=1 link "Widgets" href="/"
        heading "Selects"
        text "Single, multiple, and one hidden under a styled box."
        ref=2 combobox "Size" value="Small" options=["Small", "Medium"]
        ref=3 listbox "Toppings" options=["Basil", "Olives", "Peppers"]
        text "Thin"
        ref=4 combobox "Crust" value="Thin" options=["Thin", "Deep"]
        ref=5 button "Save"
  calls:
  - select_option: {selector: ref=2, label: Medium}
  - select_option:
      selector: ref=3
      labels: [Basil, Peppers]
  - select_option: {selector: ref=4, label: Deep}
  - click: {selector: ref=5}
  usage: [1474, 42, 0]
- saw:
  - ok select_option: {target: combobox "Size", value: Medium}
  - ok select_option:
      target: listbox "Toppings"
      value: [Basil, Peppers]
  - ok select_option:
      target: combobox "Crust"
      value: Deep
      appeared: [Deep]
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, size | m, 'toppings | Basil, Peppers', crust | Deep]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1606, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: ['POST /select → 200 crust="Deep" size="m" toppings=["Basil", "Peppers"]']
      page: |-
        url=http://127.0.0.1:<<port1>>/select
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "size | m"
        text "toppings | Basil, Peppers"
        text "crust | Deep"
  probes:
    identity: [new]
turn_count: 3
