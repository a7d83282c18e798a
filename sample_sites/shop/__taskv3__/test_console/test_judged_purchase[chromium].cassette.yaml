taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Buy three of the cheapest mug, and report the order's number and total
    data:
      name: Ada Lovelace
      email: ada@example.test
      address: 12 Harbour Street, Bergen
      country: Norway
    url: http://127.0.0.1:<<port1>>
    output: {order_number: string, total: number | string}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/
      title="Kiln"
      use pottery-for-every
    widths: article=18 18 18 18, form=75, h1=75, header=100, main=78, section=75, text=100
    click: {selector: link "Red mug"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/products/red-mug
      ~ title="Red mug"
      - heading "Pottery for every day"
      - ... link "Red mug"
      + heading "Red mug"
      - link "Green teapot"
      - ... text "$24.00"
      + text "Enamel, 300 ml."
      + spinbutton "Quantity" value="1" required
      + button "Add to cart"
    widths: article=-, form=27, h1=27
    type: {selector: spinbutton "Quantity", text: '3'}
  - page: ~ spinbutton "Quantity" value="3" required
    click: {selector: button "Add to cart"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/cart
      ~ title="Your cart"
      - heading "Red mug"
      - ... button "Add to cart"
      + use your-cart-2
      + text "Red mug × 3"
      + text "$51.00"
      + use remove
      + text "Total: $51.00"
      + use checkout
    effects:
    - request: POST /cart → 303
      fields: {product: red-mug, quantity: '3'}
    widths: form=12, h1=36, section=41, table=36
    click: {selector: link "Checkout"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/checkout
      ~ title="Checkout"
      - heading "Your cart"
      + use delivery
      - text "$51.00"
      - button "Remove"
      - link "Checkout"
    widths: aside=29, form=44, h1=39, section=75, table=-
    type: {selector: textbox "Full name", text: Ada Lovelace}
  - page: ~ textbox "Full name" value="Ada Lovelace" required
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    type: {selector: textbox "Address", text: '12 Harbour Street, Bergen'}
  - page: ~ textbox "Address" value="12 Harbour Street, Bergen" required
    select_option: {selector: combobox "Country", label: Norway}
    ok: {value: Norway}
  - page: ~ combobox "Country" value="Norway" ...
    click: {selector: button "Place order"}
  - observe: {}
- calls:
  - finish:
      status: completed
      reason: Ordered three Red mugs, the cheapest at $17.00.
      extracted_output: {order_number: <<value1>>, total: '51.00'}
  then:
  - question goal_check: {}
- calls:
  - answer: {verdict: achieved, quote: ''}
  then:
  - ok finish: {finished: completed}
  - page: |-
      ~ url=/thanks
      ~ title="Thank you"
      - heading "Delivery"
      - ... text "Red mug × 3"
      + heading "Thank you"
      + text "Order <<value1>> was placed on <<date>>."
      at end
      + text "A receipt is on its way to ada@example.test."
    effects:
    - request: POST /checkout → 303
      fields:
        address: 12 Harbour Street, Bergen
        country: Norway
        email: ada@example.test
        name: Ada Lovelace
    widths: aside=-, form=-, h1=36, section=41
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":"","value1":""},"literals":["cdb5fa47"]}
  [1500,8]
  [1624,14] f=-+ i=-+ 0:url_moved
  [1662,24] 0.name="quantity" 0.form="/cart" 1.form=^ f=-+ i=--+ 1:url_moved
  [1774,14] f=-+ i=-+ 0:url_moved 1:invalid=4
  [1872,62] 0.name="name" 1.name="email" 2.name="address" 3.name="country" f=-+ i=-----+ 4:url_moved
  [2046,38]
  [748,14]
turn_count: 7
