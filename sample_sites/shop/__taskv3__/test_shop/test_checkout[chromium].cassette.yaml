taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Buy two blue mugs and report the order number and total
    data:
      name: Ada Example
      email: ada@example.test
      address: 1 Harbour Street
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
    click: {selector: link "Blue mug"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/products/blue-mug
      ~ title="Blue mug"
      - heading "Pottery for every day"
      - ... link "Blue mug"
      + heading "Blue mug"
      - link "Red mug"
      - ... text "$24.00"
      + text "Stoneware, 350 ml."
      + spinbutton "Quantity" value="1" required
      + button "Add to cart"
    widths: article=-, form=27, h1=27
    type: {selector: spinbutton "Quantity", text: '2'}
  - page: ~ spinbutton "Quantity" value="2" required
    click: {selector: button "Add to cart"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/cart
      ~ title="Your cart"
      - heading "Blue mug"
      - ... button "Add to cart"
      + use your-cart
    effects:
    - request: POST /cart → 303
      fields: {product: blue-mug, quantity: '2'}
    widths: form=12, h1=36, section=41, table=36
    click: {selector: link "Checkout"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/checkout
      ~ title="Checkout"
      - heading "Your cart"
      + use delivery
      - text "$38.00"
      - button "Remove"
      - link "Checkout"
    widths: aside=29, form=44, h1=39, section=75, table=-
    type: {selector: textbox "Full name", text: Ada Example}
  - page: ~ textbox "Full name" value="Ada Example" required
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    type: {selector: textbox "Address", text: 1 Harbour Street}
  - page: ~ textbox "Address" value="1 Harbour Street" required
    select_option: {selector: combobox "Country", label: Norway}
    ok: {value: Norway}
  - page: ~ combobox "Country" value="Norway" ...
    click: {selector: button "Place order"}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: The order is placed.
      extracted_output: {order_number: <<value1>>, total: '38.00'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/thanks
      ~ title="Thank you"
      - heading "Delivery"
      - ... text "Blue mug × 2"
      + heading "Thank you"
      + text "Order <<value1>> was placed on <<date>>."
      at end
      + text "A receipt is on its way to ada@example.test."
    effects:
    - request: POST /checkout → 303
      fields:
        address: 1 Harbour Street
        country: Norway
        email: ada@example.test
        name: Ada Example
    widths: aside=-, form=-, h1=36, section=41
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":"","value1":""},"literals":["cdb5fa47"]}
  [1298,8]
  [1422,14] f=-+ i=-+ 0:url_moved
  [1460,24] 0.name="quantity" 0.form="/cart" 1.form=^ f=-+ i=--+ 1:url_moved
  [1572,14] f=-+ i=-+ 0:url_moved 1:invalid=4
  [1670,60] 0.name="name" 1.name="email" 2.name="address" 3.name="country" f=-+ i=-----+ 4:url_moved
  [1842,30]
turn_count: 6
