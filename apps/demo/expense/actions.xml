<xml xmlns:s="uuid:BDC6E3F0-6DA3-11d1-A2A3-00AA00C14882" xmlns:dt="uuid:C2F41010-65B3-11d1-A29F-00AA00C14882" xmlns:rs="urn:schemas-microsoft-com:rowset" xmlns:z="#RowsetSchema">
	<s:Schema id="RowsetSchema">
		<s:ElementType name="row" content="eltOnly" rs:updatable="true">
			<s:AttributeType name="ID" rs:number="1" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="Caption" rs:number="2" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="State" rs:number="3" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="NewState" rs:number="4" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="EventType" rs:number="5" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="Condition" rs:number="6" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="EvaluationOrder" rs:number="7" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="Action" rs:number="8" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="ExpiryInterval" rs:number="9" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="RowACL" rs:number="10" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="TransitionACL" rs:number="11" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="DesignToolFields" rs:number="12" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="CompensatingAction" rs:number="13" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:AttributeType name="Flags" rs:number="14" rs:nullable="true" rs:write="true">
				<s:datatype dt:type="string" dt:maxLength="4294967295" rs:long="true"/>
			</s:AttributeType>
			<s:extends type="rs:rowbase"/>
		</s:ElementType>
	</s:Schema>
	<rs:data>
		<z:row ID="1" Caption="Submit" State="" NewState="Submitted" EventType="OnCreate" Condition="Claim.amount &#x3e; 0" EvaluationOrder="" Action="" ExpiryInterval="" RowACL="" TransitionACL="" DesignToolFields="" CompensatingAction="" Flags="0"/>
		<z:row ID="2" Caption="Above the limit a director approves" State="" NewState="Submitted" EventType="OnEnter" Condition="Claim.amount &#x3e; Claim.limit" EvaluationOrder="" Action="askDirector" ExpiryInterval="2 days" RowACL="" TransitionACL="" DesignToolFields="" CompensatingAction="" Flags="0"/>
		<z:row ID="3" Caption="A manager approves" State="" NewState="Submitted" EventType="OnEnter" Condition="true" EvaluationOrder="" Action="askManager" ExpiryInterval="2 days" RowACL="" TransitionACL="" DesignToolFields="" CompensatingAction="" Flags="0"/>
		<z:row ID="4" Caption="Remind" State="Submitted" NewState="Submitted" EventType="OnExpiry" Condition="true" EvaluationOrder="" Action="" ExpiryInterval="" RowACL="" TransitionACL="" DesignToolFields="" CompensatingAction="" Flags="0"/>
		<z:row ID="5" Caption="Approve" State="Submitted" NewState="Approved" EventType="OnChange" Condition="session.decision === &#x22;approve&#x22;" EvaluationOrder="" Action="" ExpiryInterval="" RowACL="" TransitionACL="" DesignToolFields="" CompensatingAction="" Flags="0"/>
		<z:row ID="6" Caption="Reject" State="Submitted" NewState="Rejected" EventType="OnChange" Condition="session.decision === &#x22;reject&#x22;" EvaluationOrder="" Action="" ExpiryInterval="" RowACL="" TransitionACL="" DesignToolFields="" CompensatingAction="" Flags="8"/>
		<z:row ID="7" Caption="Pay" State="Approved" NewState="Paid" EventType="OnChange" Condition="session.command === &#x22;pay&#x22;" EvaluationOrder="" Action="Payments.Transfer" ExpiryInterval="" RowACL="" TransitionACL="Finance" DesignToolFields="" CompensatingAction="Payments.Transfer" Flags="13"/>
		<z:row ID="8" Caption="Withdraw" State="Submitted" NewState="" EventType="OnDelete" Condition="true" EvaluationOrder="" Action="" ExpiryInterval="" RowACL="" TransitionACL="Owner" DesignToolFields="" CompensatingAction="" Flags="0"/>
	</rs:data>
</xml>
