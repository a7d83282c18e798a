taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: 'The Last Man is by Mary Shelley and came out on the 23rd of that month: correct it'
    secrets: [placeholder_password]
    <<age>>: <<time>>
    url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/admin/login/?next=/admin/bookshop/book/
      title="Log in | Django site admin"
      link "Django administration" href="/admin/"
      button "Toggle theme (current theme: auto)"
      textbox "Username:" required
      textbox "Password:" type="password" required
      button "Log in"
    widths: form=28, header=31, main=31, text=28
    type: {selector: 'textbox "Username:"', text: librarian}
  - page: ~ textbox "Username:" value="librarian" required
    type: {selector: 'textbox "Password:"', text: placeholder_password}
  - page: ~ textbox "Password:" type="password" filled required
    click: {selector: button "Log in"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/admin/bookshop/book/
      ~ title="Select book to change | Django site admin"
      before button "Toggle theme (current theme: auto)"
      + text "Welcome, librarian."
      + link "View site" href="/"
      + text "/"
      + link "Change password" href="/admin/password_change/"
      + text "/"
      + button "Log out"
      - textbox "Username:"
      - ... button "Log in"
      + link "Home" href="/admin/"
      + text "›"
      + link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
      + text "› Books"
      + button "Toggle navigation"
      + searchbox "Filter navigation items" placeholder="Start typing to filter…"
      + link "Authentication and Authorization" href="/admin/auth/"
      + link "Groups" href="/admin/auth/group/"
      + link "Add" within="Groups" href="/admin/auth/group/add/"
      + link "Users" href="/admin/auth/user/"
      + link "Add" within="Users" href="/admin/auth/user/add/"
      + link "Bookshop" within="Sidebar" href="/admin/bookshop/"
      + link "Authors" href="/admin/bookshop/author/"
      + link "Add" within="Authors" href="/admin/bookshop/author/add/"
      + link "Books" href="/admin/bookshop/book/" current
      + link "Add" within="Books" href="/admin/bookshop/book/add/"
      + heading "Select book to change"
      + link "Add book" href="/admin/bookshop/book/add/"
      + img "Search"
      + textbox "Search"
      + button "Search"
      + combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
      + button "Go"
      + text "0 of 3 selected"
      + checkbox "Select all objects on this page for an action"
      + link "Title" href="/admin/bookshop/book/?o=1"
      + link "Author" href="/admin/bookshop/book/?o=2"
      + link "Published" href="/admin/bookshop/book/?o=3"
      * + checkbox "Select this object for an action - {1}"
      * + link "{1}" href="/admin/bookshop/book/{2}/change/"
      * + text "{3} | {4}"
      | The Last Man | 3 | Percy Shelley | Jan. 10, 1826 |
      | Frankenstein | 2 | Mary Shelley | Jan. 1, 1818 |
      | Emma | 1 | Jane Austen | Dec. 23, 1815 |
      + text "3 books"
    effects:
    - request: POST /admin/login/?next=/admin/bookshop/book/ → 302
      fields:
        csrfmiddlewaretoken: <<csrf>>
        next: /admin/bookshop/book/
        password: placeholder_password
        username: librarian
    widths: form=69 70, h1=70, header=100, main=77, nav=100 22, table=21 21 70, text=100
    type: {selector: textbox "Search", text: last man, press_enter: true}
  - observe: {}
- steps:
  - page: |-
      ~ url=/admin/bookshop/book/?q=last+man
      ~ link "Add book" href=…"?_changelist_filters=q%3Dlast%2Bman"
      ~ textbox "Search" value="last man"
      after button "Search"
      + text "1 result ("
      + link "3 total" href="/admin/bookshop/book/"
      + text ")"
      - text "0 of 3 selected"
      + text "0 of 1 selected"
      ~ link "Title" href=…"&q=last+man"
      ~ link "Author" href=…"&q=last+man"
      ~ link "Published" href=…"&q=last+man"
      ~ link "The Last Man" href=…"?_changelist_filters=q%3Dlast%2Bman"
      - checkbox "Select this object for an action - Frankenstein"
      - ... text "3 books"
      + text "1 book"
    click: {selector: link "The Last Man"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman
      ~ title="The Last Man | Change book | Django site admin"
      - text "› Books"
      + text "›"
      + link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
      + text "› The Last Man"
      ~ link "Books" within="Sidebar" ...
      - heading "Select book to change"
      - ... text "1 book"
      + heading "Change book"
      + heading "The Last Man"
      + link "History" href="/admin/bookshop/book/3/history/?_changelist_filters=q%3Dlast%2Bman"
      + textbox "Title:" value="The Last Man" required
      + combobox "Author:" value="Percy Shelley"
      + link "Change selected author" href="/admin/bookshop/author/3/change/?_to_field=id&_popup=1"
      + link "Add another author" href="/admin/bookshop/author/add/?_to_field=id&_popup=1"
      + link "View selected author" href="/admin/bookshop/author/3/change/?_to_field=id"
      + combobox "Binding:" value="Hardback" options=["---------", "Hardback", "Paperback"] required
      + textbox "Published:" value="1826-01-10" required
      + link "Today"
      + text "|"
      + link "Choose a Date"
      + button "Save"
      + button "Save and add another"
      + button "Save and continue editing"
      + link "Delete" href="/admin/bookshop/book/3/delete/?_changelist_filters=q%3Dlast%2Bman"
    widths: fieldset=70, form=70, h2=70, table=21 21
    select_combobox: {selector: 'combobox "Author:"', value: Mary Shelley, search: Shelley}
    ok: {value: Mary Shelley}
  - page: |-
      ~ combobox "Author:" value="Mary Shelley"
      ~ link "Change selected author" href="/admin/bookshop/author/2/change/?_to_field=id&_popup=1"
      ~ link "View selected author" href="/admin/bookshop/author/2/change/?_to_field=id"
    click: {selector: link "Choose a Date"}
  - observe: {}
- steps:
  - page: |-
      ~ link "Today" within="The Last Man"
      at end
      + link "<"
      + link ">"
      + text "January 1826"
      + text "S | M | T | W | T | F | S"
      * + link "{1}"
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 25 |
      | 26 |
      | 27 |
      | 28 |
      | 29 |
      | 30 |
      | 31 |
      | Yesterday |
      + text "|"
      + link "Today" within="Yesterday"
      + text "|"
      + link "Tomorrow"
      + link "Cancel"
    click: {selector: link "23"}
  - page: |-
      ~ textbox "Published:" value="1826-01-23" required
      ~ link "Today"
      - link "<"
      - ... link "Cancel"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      like url=/admin/bookshop/book/?q=last+man
      before heading "Select book to change"
      + text "The book “"
      + link "The Last Man" within="The book “" href="/admin/bookshop/book/3/change/"
      + text "” was changed successfully."
      ~ link "The Last Man" within="Select book to change" ...
      - text "Percy Shelley | Jan. 10, 1826"
      + text "Mary Shelley | Jan. 23, 1826"
    effects:
    - request: POST /admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman → 302
      fields:
        _save: Save
        author: '2'
        binding: hard
        csrfmiddlewaretoken: <<csrf>>
        published: '1826-01-23'
        title: The Last Man
    widths: fieldset=-, form=69 70, h2=-, table=21 21 70
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""},"literals":["7182f5aa"],"languages":["en"]}
  [1432,8] 0:invalid=2
  [1508,34] 0.name="username" 0.form="/admin/login/" 1.name="password" 1.form=^ 2.form=^ f=-+ i=---+ 2:url_moved 3:invalid=1
  [2118,24] 0.name="q" f=-+ i=-+ 0:url_moved 1:invalid=1
  [2162,14] f=-+ i=-+ 0:url_moved
  [2248,30] 0.form="/admin/bookshop/book/3/change/" 1.form=^ f=-+
  [2722,16] 1.name="_save" 1.form=^ f=-+ 1:url_moved
  [2826,14] i=+
turn_count: 7
