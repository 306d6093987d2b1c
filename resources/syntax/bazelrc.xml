<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Bazelrc" version="1" kateversion="5.0" section="Configuration" extensions="*.bazelrc;.bazelrc;.bazelrc.*" license="MIT">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <DetectChar char="#" attribute="Comment" context="Comment"/>
        <RegExpr String="(try-)?import\b" attribute="Import" context="Options"/>
        <RegExpr String="[a-z][\w-]*" attribute="Command" context="Config"/>
      </context>
      <context name="Config" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop!Options">
        <RegExpr String=":[\w+.-]+" attribute="Config" context="#pop!Options"/>
      </context>
      <context name="Options" attribute="Text" lineEndContext="#pop">
        <LineContinue attribute="Escape"/>
        <RegExpr String="\\." attribute="Escape"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleQuoted"/>
        <DetectChar char="'" attribute="String" context="SingleQuoted"/>
        <RegExpr String="(?&lt;!\S)#" attribute="Comment" context="Comment"/>
        <RegExpr String="(?&lt;!\S)--?[\w@/:-]+" attribute="Option"/>
        <RegExpr String="(?&lt;![\w/-])[A-Z][A-Z0-9_]+(?==)|%workspace%" attribute="Variable"/>
      </context>
      <context name="DoubleQuoted" attribute="String" lineEndContext="#pop#pop">
        <RegExpr String="\\." attribute="Escape"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleQuoted" attribute="String" lineEndContext="#pop#pop">
        <RegExpr String="\\." attribute="Escape"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#pop"/>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Command" defStyleNum="dsKeyword"/>
      <itemData name="Import" defStyleNum="dsImport"/>
      <itemData name="Config" defStyleNum="dsDataType"/>
      <itemData name="Option" defStyleNum="dsFunction"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
