<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.copydesk.Copydesk</id>
  <name>Copydesk</name>
  <summary>See how good an article is, and why</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Copydesk is a second reader for English news articles. Paste a draft to see its editorial quality, the 14 aspects
      behind it, how long readers may stay, and what to change first. Drafts never leave your machine.
    </p>
    <ul>
      <li>Check text, Word, OpenDocument and PDF files, and web pages</li>
      <li>Import published stories and find the weakest</li>
      <li>Rate articles as a team, and retrain the model on those ratings</li>
      <li>Fit reading times to your own analytics</li>
      <li>See what quality-aware recommendation would gain and cost</li>
    </ul>
  </description>
  <launchable type="desktop-id">copydesk.desktop</launchable>
  <provides>
    <binary>copydesk</binary>
    <binary>copydesk-cli</binary>
    <mediatype>application/x-copydesk-library</mediatype>
    <mediatype>application/x-copydesk-assignment</mediatype>
    <mediatype>application/x-copydesk-ratings</mediatype>
    <mediatype>application/x-copydesk-model</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
