taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/quill.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/quill.html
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
      textbox "What changed?" multiline value="An old draft\nof two lines"
    widths: h1=45, main=45, text=45
    type:
      selector: textbox "What changed?"
      text: |-
        Faster
        Smaller
  - page: ~ textbox "What changed?" multiline value="Faster\nSmaller"
    type: {selector: 'textbox "What changed?"', text: " too", clear: false}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: ~ textbox "What changed?" multiline value=…" too"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1476,30] f=-+
  [1534,14]
turn_count: 3
