taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [11 reask complete]
start:
- event: task
  facts:
    goal: Apply for this job, going through the visa details
    data:
      name: Ada Example
      email: ada@example.test
      phone: '5550100123'
      city: Bergen
      start: '2040-03-01'
      needs_visa: 'No'
      experience: 2 to 5 years
    files: [cv.txt]
    url: http://127.0.0.1:<<port1>>/apply
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/apply"
      title "Apply: Studio potter"
      link "Kiln careers" href="/"
      heading "About you"
      textbox "Full name" required
      textbox "Email" required
      button "Next"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Full name", text: Ada Example}
    result: ok
    facts: {target: textbox "Full name"}
  - page: |-
      @@
      - textbox "Full name" required
      + textbox "Full name" value="Ada Example" required
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="ada@example.test" required
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "About you"
      - textbox "Full name" value="Ada Example" required
      - textbox "Email" value="ada@example.test" required
      + heading "Your phone"
      + textbox "Phone" required
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {email: ada@example.test, name: Ada Example}
    call: type
    args: {selector: textbox "Phone", text: '5550100123'}
    result: ok
    facts: {target: textbox "Phone", altered: true, value: (555) 010-0123}
  - page: |-
      @@
      - textbox "Phone" required
      + textbox "Phone" value="(555) 010-0123" required
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "Your phone"
      - textbox "Phone" value="(555) 010-0123" required
      + heading "Where you live"
      + combobox "City"
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {phone: (555) 010-0123}
    call: select_combobox
    args: {selector: combobox "City", value: Bergen, search: Ber}
    result: ok
    facts: {target: combobox "City", value: Bergen}
  - page: |-
      @@
      - combobox "City"
      + combobox "City" value="Bergen"
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "Where you live"
      - combobox "City" value="Bergen"
      + heading "When you can start"
      + textbox "Start date" type="date" required
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {city: Bergen}
    call: type
    args: {selector: textbox "Start date", text: '2040-03-01'}
    result: ok
    facts: {target: textbox "Start date"}
  - page: |-
      @@
      - textbox "Start date" type="date" required
      + textbox "Start date" type="date" value="2040-03-01" required
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "When you can start"
      - textbox "Start date" type="date" value="2040-03-01" required
      + heading "Right to work"
      + text "Do you need a visa to work here?"
      + radio "Yes"
      + radio "No"
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {start: '2040-03-01'}
    call: click
    args: {selector: radio "No"}
    result: ok
    facts: {target: radio "No", checked: true}
  - page: |-
      @@
      - radio "No"
      + radio "No" checked
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "Right to work"
      - text "Do you need a visa to work here?"
      - radio "Yes"
      - radio "No" checked
      + heading "Your experience"
      + combobox "Years at the wheel" value="Choose…" options=["Choose…", "Under 2 years", "2 to 5 years", "Over 5 years"] required
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {needs_visa: 'No'}
    call: select_option
    args: {selector: combobox "Years at the wheel", label: 2 to 5 years}
    result: ok
    facts: {target: combobox "Years at the wheel", value: 2 to 5 years}
  - page: |-
      @@
      - combobox "Years at the wheel" value="Choose…" options=["Choose…", "Under 2 years", "2 to 5 years", "Over 5 years"] required
      + combobox "Years at the wheel" value="2 to 5 years" options=["Choose…", "Under 2 years", "2 to 5 years", "Over 5 years"] required
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "Your experience"
      - combobox "Years at the wheel" value="2 to 5 years" options=["Choose…", "Under 2 years", "2 to 5 years", "Over 5 years"] required
      + heading "Your CV"
      + file "CV" required
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {experience: 2 to 5 years}
    call: file_upload
    args: {selector: file "CV", file: cv.txt}
    result: ok
    facts: {target: file "CV", file: cv.txt}
  - page: |-
      @@
      - file "CV" required
      + file "CV" value=["cv.txt"] required
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "Your CV"
      - file "CV" value=["cv.txt"] required
      + heading "Your work"
      + textbox "Portfolio (optional)"
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {resume: <file cv.txt>}
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - heading "Your work"
      - textbox "Portfolio (optional)"
      - button "Next"
      + heading "Check and send"
      + text "Ada Example of Bergen, (555) 010-0123, can start on 2040-03-01."
      + text "Attached: cv.txt"
      + button "Send application"
    effects:
    - kind: request
      subject: POST /apply → 303
      fields: {portfolio: ''}
    call: click
    args: {selector: '#next'}
    result: ok
    facts: {target: button "Send application"}
  - {call: observe, result: ok}
- steps:
  - {event: question, name: reask}
  - call: finish
    args: {status: terminated, reason: The visa details screen never came.}
- steps:
  - event: ok
    name: finish
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/apply"
      - title "Apply: Studio potter"
      + url "http://127.0.0.1:<<port1>>/received"
      + title "Application received"
      @@
      - heading "Check and send"
      - text "Ada Example of Bergen, (555) 010-0123, can start on 2040-03-01."
      - text "Attached: cv.txt"
      - button "Send application"
      + heading "Application received"
      + text "Thank you, Ada Example. We will write to ada@example.test."
    effects:
    - {kind: request, subject: POST /apply → 303}
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
    event: end
    facts: {status: completed}
  - call: answer
    args:
      goal_reached: true
      skipped_screen: Visa details
      quote: Thank you, Ada Example.
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1442, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1502, output_tokens: 36}
    probes:
      fingerprint: [same, new]
      identity: [same, same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
    - step: 2
      targets:
        selector: {name: email}
    - {step: 4, invalid_fields: 1}
  - turn: 3
    usage: {input_tokens: 1612, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: phone}
  - turn: 4
    usage: {input_tokens: 1722, output_tokens: 28}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 3, invalid_fields: 1}
  - turn: 5
    usage: {input_tokens: 1834, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: start}
  - turn: 6
    usage: {input_tokens: 1964, output_tokens: 20}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: needs_visa}
    - {step: 3, invalid_fields: 1}
  - turn: 7
    usage: {input_tokens: 2066, output_tokens: 30}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: experience}
    - {step: 3, invalid_fields: 1}
  - turn: 8
    usage: {input_tokens: 2150, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: resume}
  - turn: 9
    usage: {input_tokens: 2246, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
  - turn: 10
    usage: {input_tokens: 2368, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      effects: {url_moved: true}
  - turn: 11
    usage: {input_tokens: 2438, output_tokens: 24}
  - turn: 12
    usage: {input_tokens: 462, output_tokens: 26}
turn_count: 12
