taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/select2.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/select2.html
        title="select2"
        heading "Office"
        ref=1 combobox "Country" value="Choose one"
        ref=2 combobox "City"
        ref=3 combobox "Languages"
        ref=4 searchbox ""
  calls:
  - select_combobox: {selector: ref=1, value: cote d'ivoire}
  - select_combobox: {selector: ref=2, value: Oslo}
  usage: [1430, 26, 0]
- saw:
  - ok select_combobox: {target: combobox "Country", value: Côte d'Ivoire}
  - ok select_combobox: {target: combobox "City", value: Oslo}
  probes:
    fingerprint: [same, new]
  calls:
  - select_option:
      selector: ref=3
      labels: [Go, Java]
  usage: [1486, 16, 0]
- saw:
  - ok select_option:
      target: combobox "Languages"
      value: [Go, Java]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1518, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/select2.html
        title="select2"
        heading "Office"
        combobox "Country" value="Côte d'Ivoire"
        combobox "City" value="Oslo"
        combobox "Languages" value="× Go × Java"
        searchbox ""
turn_count: 4
