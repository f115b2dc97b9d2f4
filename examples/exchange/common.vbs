' Common script of the expense report. Saved as Notepad does: Windows-1252, with CR LF.
Option Explicit

Const NS = "urn:example:expense:"
Const cdowfNoTracking = 0, cdowfAdd = 2, adBSTR = 8

Function IsValidReport()
    IsValidReport = False
    If IsNumeric(WorkflowSession.Fields(NS & "total").Value) Then
        IsValidReport = WorkflowSession.Fields(NS & "total").Value > 0
    End If
End Function

Sub RouteToManager()
    Dim strManager
    With WorkflowSession
        strManager = .GetUserProperty(.Sender, "manager", 0)
        If Len(strManager) = 0 Then
            .ErrorNumber = vbObjectError + 1
            .ErrorDescription = "The directory has no manager for " & .Sender
            Exit Sub
        End If
        .Fields.Append NS & "submitter", adBSTR, , , .Sender
        .Fields.Append NS & "manager", adBSTR, , , strManager
        .Fields.Update
        .ItemReaders.Add .Sender, 0
        .ItemAuthors.Add strManager, 0
    End With
    AskManager ""
End Sub

Sub SendMail(ByVal strTo, strSubject, strBody, lngFlags)
    Dim objMessage
    Set objMessage = WorkflowSession.GetNewWorkflowMessage()
    objMessage.To = strTo
    objMessage.Subject = strSubject
    objMessage.TextBody = strBody
    objMessage.SendWorkflowMessage lngFlags
    Set objMessage = Nothing
End Sub

Sub AskManager(strPrefix)
    SendMail WorkflowSession.Fields(NS & "manager"), _
        strPrefix & "Expense report over € " & FormatNumber(WorkflowSession.Fields(NS & "total"), 2), _
        "Please reply with Approve or Reject." & vbCrLf, cdowfAdd
End Sub

Function ReplyStartsWith(strWord)
    ReplyStartsWith = (InStr(1, Trim(WorkflowSession.ReceivedMessage.TextBody), strWord, vbTextCompare) = 1)
End Function

Sub TellSubmitter(strVerdict)
    WorkflowSession.AddAuditEntry strVerdict & " by " & WorkflowSession.Sender & " on " & FormatDateTime(Now, vbShortDate)
    SendMail WorkflowSession.Fields(NS & "submitter"), "Your report was " & strVerdict, "", cdowfNoTracking
End Sub
