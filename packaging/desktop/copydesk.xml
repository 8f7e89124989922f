<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-copydesk-library">
    <comment>Copydesk library</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <generic-icon name="copydesk"/>
    <glob pattern="*.copydesk"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="CpyD"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-copydesk-assignment">
    <comment>Copydesk rating assignment</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="copydesk"/>
    <glob pattern="*.assignment"/>
  </mime-type>
  <mime-type type="application/x-copydesk-ratings">
    <comment>Copydesk ratings</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="copydesk"/>
    <glob pattern="*.ratings"/>
  </mime-type>
  <mime-type type="application/x-copydesk-model">
    <comment>Copydesk model</comment>
    <generic-icon name="copydesk"/>
    <glob pattern="*.copydesk-model"/>
    <magic priority="60">
      <match type="string" offset="0" value="Copydesk model\n"/>
    </magic>
  </mime-type>
</mime-info>
