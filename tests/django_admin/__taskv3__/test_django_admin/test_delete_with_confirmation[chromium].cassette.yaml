taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Delete Emma
      secrets: [placeholder_password]
      now: '2021-06-15T12:00:00+00:00'
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
  calls:
  - observe: {}
  usage: [1400, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/login/?next=/admin/bookshop/book/
        title="Log in | Django site admin"
        ref=1 link "Django administration" href="/admin/"
        ref=2 button "Toggle theme (current theme: auto)"
        ref=3 textbox "Username:" required
        ref=4 textbox "Password:" type="password" required
        ref=5 button "Log in"
  calls:
  - type: {selector: ref=3, text: librarian}
  - type: {selector: ref=4, text: placeholder_password}
  - click: {selector: ref=5}
  - observe: {}
  usage: [1476, 34, 0]
- saw:
  - ok type: {target: 'textbox "Username:"'}
  - ok type: {target: 'textbox "Password:"'}
  - ok click:
      target: button "Log in"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
      appeared:
      - Welcome, librarian.
      - /
      - ›
      - › Books
      - Select book to change
      - Search
      - 0 of 3 selected
      - Percy Shelley | Jan. 10, 1826
      - Mary Shelley | Jan. 1, 1818
      - Jane Austen | Dec. 23, 1815
      - 3 books
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/
        title="Select book to change | Django site admin"
        ref=6 link "Django administration" href="/admin/"
        text "Welcome, librarian."
        ref=7 link "View site" href="/"
        text "/"
        ref=8 link "Change password" href="/admin/password_change/"
        text "/"
        ref=9 button "Log out"
        ref=10 button "Toggle theme (current theme: auto)"
        ref=11 link "Home" href="/admin/"
        text "›"
        ref=12 link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "› Books"
        ref=13 button "Toggle navigation"
        ref=14 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=15 link "Authentication and Authorization" href="/admin/auth/"
        ref=16 link "Groups" href="/admin/auth/group/"
        ref=17 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=18 link "Users" href="/admin/auth/user/"
        ref=19 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=20 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=21 link "Authors" href="/admin/bookshop/author/"
        ref=22 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=23 link "Books" href="/admin/bookshop/book/" current
        ref=24 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Select book to change"
        ref=25 link "Add book" href="/admin/bookshop/book/add/"
        img "Search"
        ref=26 textbox "Search"
        ref=27 button "Search"
        ref=28 combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
        ref=29 button "Go"
        text "0 of 3 selected"
        ref=30 checkbox "Select all objects on this page for an action"
        ref=31 link "Title" href="/admin/bookshop/book/?o=1"
        ref=32 link "Author" href="/admin/bookshop/book/?o=2"
        ref=33 link "Published" href="/admin/bookshop/book/?o=3"
        ref=34 checkbox "Select this object for an action - The Last Man"
        ref=35 link "The Last Man" href="/admin/bookshop/book/3/change/"
        text "Percy Shelley | Jan. 10, 1826"
        ref=36 checkbox "Select this object for an action - Frankenstein"
        ref=37 link "Frankenstein" href="/admin/bookshop/book/2/change/"
        text "Mary Shelley | Jan. 1, 1818"
        ref=38 checkbox "Select this object for an action - Emma"
        ref=39 link "Emma" href="/admin/bookshop/book/1/change/"
        text "Jane Austen | Dec. 23, 1815"
        text "3 books"
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - click: {selector: ref=39}
  - observe: {}
  usage: [2086, 14, 0]
- saw:
  - ok click:
      target: link "Emma"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/1/change/
      appeared: [›, › Emma, Change book, Emma, '|']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/1/change/
        title="Emma | Change book | Django site admin"
        ref=40 link "Django administration" href="/admin/"
        text "Welcome, librarian."
        ref=41 link "View site" href="/"
        text "/"
        ref=42 link "Change password" href="/admin/password_change/"
        text "/"
        ref=43 button "Log out"
        ref=44 button "Toggle theme (current theme: auto)"
        ref=45 link "Home" href="/admin/"
        text "›"
        ref=46 link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "›"
        ref=47 link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
        text "› Emma"
        ref=48 button "Toggle navigation"
        ref=49 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=50 link "Authentication and Authorization" href="/admin/auth/"
        ref=51 link "Groups" href="/admin/auth/group/"
        ref=52 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=53 link "Users" href="/admin/auth/user/"
        ref=54 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=55 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=56 link "Authors" href="/admin/bookshop/author/"
        ref=57 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=58 link "Books" within="Toggle navigation" href="/admin/bookshop/book/" current
        ref=59 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Change book"
        heading "Emma"
        ref=60 link "History" href="/admin/bookshop/book/1/history/"
        ref=61 textbox "Title:" value="Emma" required
        ref=62 combobox "Author:" value="Jane Austen"
        ref=63 link "Change selected author" href="/admin/bookshop/author/1/change/?_to_field=id&_popup=1"
        ref=64 link "Add another author" href="/admin/bookshop/author/add/?_to_field=id&_popup=1"
        ref=65 link "View selected author" href="/admin/bookshop/author/1/change/?_to_field=id"
        ref=66 combobox "Binding:" value="Hardback" options=["---------", "Hardback", "Paperback"] required
        ref=67 textbox "Published:" value="1815-12-23" required
        ref=68 link "Today"
        text "|"
        ref=69 link "Choose a Date"
        ref=70 button "Save"
        ref=71 button "Save and add another"
        ref=72 button "Save and continue editing"
        ref=73 link "Delete" href="/admin/bookshop/book/1/delete/"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=73}
  - observe: {}
  usage: [2086, 14, 0]
- saw:
  - ok click:
      target: link "Delete"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/1/delete/
      appeared:
      - ›
      - › Delete
      - Delete
      - 'Are you sure you want to delete the book "Emma"? All of the following related items will be deleted:'
      - Summary
      - 'Books: 1'
      - Objects
      - 'Book:'
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/1/delete/
        title="Delete | Django site admin"
        ref=74 link "Django administration" href="/admin/"
        text "Welcome, librarian."
        ref=75 link "View site" href="/"
        text "/"
        ref=76 link "Change password" href="/admin/password_change/"
        text "/"
        ref=77 button "Log out"
        ref=78 button "Toggle theme (current theme: auto)"
        ref=79 link "Home" href="/admin/"
        text "›"
        ref=80 link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "›"
        ref=81 link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
        text "›"
        ref=82 link "Emma" within="Breadcrumbs" href="/admin/bookshop/book/1/change/"
        text "› Delete"
        ref=83 button "Toggle navigation"
        ref=84 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=85 link "Authentication and Authorization" href="/admin/auth/"
        ref=86 link "Groups" href="/admin/auth/group/"
        ref=87 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=88 link "Users" href="/admin/auth/user/"
        ref=89 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=90 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=91 link "Authors" href="/admin/bookshop/author/"
        ref=92 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=93 link "Books" within="Toggle navigation" href="/admin/bookshop/book/" current
        ref=94 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Delete"
        text "Are you sure you want to delete the book \"Emma\"? All of the following related items will be deleted:"
        heading "Summary"
        text "Books: 1"
        heading "Objects"
        text "Book:"
        ref=95 link "Emma" within="Objects" href="/admin/bookshop/book/1/change/"
        ref=96 button "Yes, I’m sure"
        ref=97 link "No, take me back"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=96}
  usage: [2152, 10, 0]
- saw:
  - ok click:
      target: button "Yes, I’m sure"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
      appeared:
      - › Books
      - The book “Emma” was deleted successfully.
      - Select book to change
      - Search
      - 0 of 2 selected
      - Percy Shelley | Jan. 10, 1826
      - Mary Shelley | Jan. 1, 1818
      - 2 books
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [2246, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /admin/login/?next=/admin/bookshop/book/ → 302 csrfmiddlewaretoken="<token>" next="/admin/bookshop/book/" password="placeholder_password" username="librarian"
      - POST /admin/bookshop/book/1/delete/ → 302 csrfmiddlewaretoken="<token>" post="yes"
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/
        title="Select book to change | Django site admin"
        link "Django administration" href="/admin/"
        text "Welcome, librarian."
        link "View site" href="/"
        text "/"
        link "Change password" href="/admin/password_change/"
        text "/"
        button "Log out"
        button "Toggle theme (current theme: auto)"
        link "Home" href="/admin/"
        text "›"
        link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "› Books"
        button "Toggle navigation"
        searchbox "Filter navigation items" placeholder="Start typing to filter…"
        link "Authentication and Authorization" href="/admin/auth/"
        link "Groups" href="/admin/auth/group/"
        link "Add" within="Groups" href="/admin/auth/group/add/"
        link "Users" href="/admin/auth/user/"
        link "Add" within="Users" href="/admin/auth/user/add/"
        link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        link "Authors" href="/admin/bookshop/author/"
        link "Add" within="Authors" href="/admin/bookshop/author/add/"
        link "Books" href="/admin/bookshop/book/" current
        link "Add" within="Books" href="/admin/bookshop/book/add/"
        text "The book “Emma” was deleted successfully."
        heading "Select book to change"
        link "Add book" href="/admin/bookshop/book/add/"
        img "Search"
        textbox "Search"
        button "Search"
        combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
        button "Go"
        text "0 of 2 selected"
        checkbox "Select all objects on this page for an action"
        link "Title" href="/admin/bookshop/book/?o=1"
        link "Author" href="/admin/bookshop/book/?o=2"
        link "Published" href="/admin/bookshop/book/?o=3"
        checkbox "Select this object for an action - The Last Man"
        link "The Last Man" href="/admin/bookshop/book/3/change/"
        text "Percy Shelley | Jan. 10, 1826"
        checkbox "Select this object for an action - Frankenstein"
        link "Frankenstein" href="/admin/bookshop/book/2/change/"
        text "Mary Shelley | Jan. 1, 1818"
        text "2 books"
  probes:
    identity: [new]
turn_count: 6
