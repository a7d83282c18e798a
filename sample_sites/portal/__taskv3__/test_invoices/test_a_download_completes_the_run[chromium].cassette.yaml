taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [2 download_complete complete]
start:
- task:
    goal: Download this invoice
    complete_on_download: true
    url: http://127.0.0.1:<<port1>>/invoices/INV-102
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/invoices/INV-102
      title="INV-102"
      use header
      use invoices-customers
      use footer
    widths: h1=36, header=100, main=78, section=41, text=100
    click: {selector: link "Download"}
  then:
  - page: same
    effects:
    - download: INV-102.csv
      fields:
        lines: ['number,customer,amount', 'INV-102,Birch Books,75.50']
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1236,8]
  [1316,10] 0:download="new" probes={"download":[true]}
turn_count: 2
