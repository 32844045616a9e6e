# yaml-language-server: $schema=../../apps/kumiki/config.schema.json
instances:
  hr:
    toolset: api
    prefix: hr
    description: The personnel system
    settings:
      spec: ${HR_SPEC}
      url: ${HR_URL}
      token: ${HR_TOKEN}
      writes: [createBooking]
    access:
      read: [staff]
      write: [office, "scope:hr.write"]

  sales:
    toolset: database
    prefix: sales
    settings:
      url: ${SALES_DB_URL}
    access:
      read: [sales]

  learn:
    toolset: remote
    only: [microsoft_docs_search]
    settings:
      url: ${LEARN_URL:-https://learn.microsoft.com/api/mcp}
    access:
      read: ["*"]

  # Tables, spreadsheets and charts
  workbench:
    toolset: workbench
    access:
      read: [staff]

tokens:
  - name: aoi
    sha256: ${AOI_TOKEN_SHA256}
    groups: [staff, sales]
