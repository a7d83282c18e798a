taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [2 verification nudge]
start:
- task:
    goal: Confirm the code that was sent, then download this invoice
    complete_on_download: true
    url: http://127.0.0.1:<<port1>>/invoices/INV-102
turns:
- steps:
  - page: |-
      url=/invoices/INV-102
      title="INV-102"
      use header
      use invoices-customers
      use footer
    widths: h1=36, header=100, main=78, section=41, text=100
    get_verification_code: {}
    error: {error: verification_failed, cause: TimeoutError}
  - observe: {}
- steps:
  - page: same
    click: {selector: link "Download"}
  then:
  - note verification: {}
- steps:
  - finish: {status: terminated, reason: The code cannot be had.}
    ok: {finished: terminated}
  then:
  - page: same
    effects:
    - download: INV-102.csv
      fields:
        lines: ['number,customer,amount', 'INV-102,Birch Books,75.50']
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1310,12] 0:text="The code cannot be had (TimeoutError: No mail came). Do not guess one: say so and end."
  [1432,10] 0:download="new" probes={"download":[true]}
  [1514,22]
turn_count: 3
