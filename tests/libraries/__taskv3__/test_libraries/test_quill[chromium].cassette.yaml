taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/quill.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/quill.html
        title="quill"
        heading "Release notes"
        ref=1 button "ql-picker-label"
        ref=2 button "bold"
        ref=3 button "italic"
        ref=4 button "underline"
        ref=5 button "link"
        ref=6 button "list: ordered"
        ref=7 button "list: bullet"
        ref=8 button "clean"
        ref=9 textbox "What changed?" multiline value="An old draft\nof two lines"
  calls:
  - type:
      selector: ref=9
      text: |-
        Faster
        Smaller
  - type: {selector: ref=9, text: ' too', clear: false}
  usage: [1476, 30, 0]
- saw:
  - ok type: {target: 'textbox "What changed?"'}
  - ok type: {target: 'textbox "What changed?"'}
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1534, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/quill.html
        title="quill"
        heading "Release notes"
        button "ql-picker-label"
        button "bold"
        button "italic"
        button "underline"
        button "link"
        button "list: ordered"
        button "list: bullet"
        button "clean"
        textbox "What changed?" multiline value="Faster\nSmaller too"
turn_count: 3
